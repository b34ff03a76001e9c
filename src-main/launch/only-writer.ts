// Electron's lock is a file, so a full disk refuses it just as a running game does. A socket takes no room.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";

/** The holder may be in the middle of quitting. */
const MOST_TRIES = 3;
const ANSWER_WAIT_MS = 5000;
const LONGEST_MESSAGE = 20_000;
/** In bytes, on macOS. A longer one would be cut short, and so lie elsewhere. */
const LONGEST_SOCKET_PATH = 103;

/** A folder that no other user can enter, or none. Windows has only pipes, whose names anyone can take. */
function privateFolder(): string | undefined {
  const user = process.getuid?.();
  if (user === undefined) return undefined;
  const folder = path.join(process.env.XDG_RUNTIME_DIR || os.tmpdir(), `mofang-${user}`);
  try {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { mode: 0o700, recursive: true });
    const facts = lstatSync(folder);
    return facts.isDirectory() && facts.uid === user && (facts.mode & 0o077) === 0 ? folder : undefined;
  } catch {
    return undefined;
  }
}

function socketFor(dataFolder: string): string | undefined {
  let real = dataFolder;
  try {
    real = realpathSync(dataFolder);
  } catch {
    // A full disk may not have had room for the folder.
  }
  const folder = privateFolder();
  const socket = folder && path.join(folder, createHash("sha256").update(real).digest("hex").slice(0, 16));
  return socket && Buffer.byteLength(socket) <= LONGEST_SOCKET_PATH ? socket : undefined;
}

function listen(name: string, onMessage: (message: string) => void): Promise<"held" | "taken" | "failed"> {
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
  server.on("listening", () => process.once("exit", () => server.close()));
  return new Promise((resolve) => {
    server.on("error", ({ code }: NodeJS.ErrnoException) =>
      resolve(code === "EADDRINUSE" ? "taken" : "failed"),
    );
    server.listen(name, () => resolve("held")).unref();
  });
}

/** Says whether the holder took the message. A socket that a killed game left behind is removed. */
function tellHolder(name: string, message: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = net.connect(name, () => socket.write(`${message}\n`));
    socket.setTimeout(ANSWER_WAIT_MS, () => socket.destroy());
    socket.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code === "ECONNREFUSED") rmSync(name, { force: true });
    });
    socket.on("data", () => resolve(true)).on("close", () => resolve(false));
  });
}

/**
 * Makes this process the folder's only writer, or else gives `message` to the one that is, and says false.
 * It says nothing where the user can have no socket of their own.
 */
export async function becomeOnlyWriter(
  folder: string,
  message: string,
  onMessage: (message: string) => void,
): Promise<boolean | undefined> {
  const name = socketFor(folder);
  if (!name) return undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await listen(name, onMessage);
    if (outcome !== "taken") return outcome === "held" || undefined;
    if (await tellHolder(name, message)) return false;
  }
  return false;
}

/** Without a socket, only the file of Electron's lock tells of a running game. */
export function hasLockFile(folder: string): boolean {
  const name = process.platform === "win32" ? "lockfile" : "SingletonLock";
  return lstatSync(path.join(folder, name), { throwIfNoEntry: false }) !== undefined;
}
