// Electron's lock is a file, so a full disk refuses it just as a running game does. A named socket needs no disk.
import { createHash } from "node:crypto";
import { lstatSync, realpathSync } from "node:fs";
import net from "node:net";
import path from "node:path";

/** The holder may be in the middle of quitting. */
const MOST_TRIES = 3;
const ANSWER_WAIT_MS = 5000;
const LONGEST_MESSAGE = 20_000;

function socketName(folder: string): string {
  let real = folder;
  try {
    real = realpathSync(folder);
  } catch {
    // A full disk may not have had room for the folder.
  }
  const name = `mofang-${createHash("sha256").update(real).digest("hex").slice(0, 32)}`;
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `\0${name}`;
}

/** Says false only if another process has the name. */
function listen(name: string, onMessage: (message: string) => void): Promise<boolean> {
  const server = net.createServer((socket) => {
    let message = "";
    socket.setEncoding("utf8").on("error", () => undefined);
    socket.on("data", (part) => {
      message += part;
      if (message.endsWith("\n")) {
        socket.end("taken");
        onMessage(message.trim());
      } else if (message.length > LONGEST_MESSAGE) socket.destroy();
    });
  });
  return new Promise((resolve) => {
    server.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code !== "EADDRINUSE"));
    server.listen(name, () => resolve(true)).unref();
  });
}

/** Says whether the holder took the message. */
function tellHolder(name: string, message: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = net.connect(name, () => socket.write(`${message}\n`));
    socket.setTimeout(ANSWER_WAIT_MS, () => socket.destroy()).on("error", () => undefined);
    socket.on("data", () => resolve(true)).on("close", () => resolve(false));
  });
}

/** Makes this process the folder's only writer, or else gives `message` to the one that is, and says false. */
export async function becomeOnlyWriter(
  folder: string,
  message: string,
  onMessage: (message: string) => void,
): Promise<boolean> {
  const name = socketName(folder);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if (await listen(name, onMessage)) return true;
    if (await tellHolder(name, message)) return false;
  }
  return false;
}

/** macOS has no such sockets; there, only the file of Electron's lock tells of a running game. */
export function hasLockFile(folder: string): boolean {
  return lstatSync(path.join(folder, "SingletonLock"), { throwIfNoEntry: false }) !== undefined;
}
