import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ensureElectron } from "../../scripts/lib/electron-runtime.js";
import { isRoot } from "../../scripts/lib/run.js";
import { verbatim } from "../../src-renderer/core/language/text";
import { launchText } from "../../src-renderer/shared/i18n/files";
import { Failure } from "./failure";

/** Chromium makes its sandbox before anything else. */
const SANDBOX_ABORT_MS = 10_000;
const SET_UID = 0o4000;

/** An installed package runs the command line on the game's own executable, in Node mode. */
async function gameCommand(): Promise<string[]> {
  if (process.versions.electron) return [process.execPath];
  const electron = await ensureElectron().catch((error: Error) => {
    throw new Failure(verbatim(error.message));
  });
  return [electron, fileURLToPath(new URL("../..", import.meta.url))];
}

/** Where users may not make namespaces, Chromium aborts unless its helper is setuid root. */
function explainAbort(program: string): void {
  const helper = path.join(path.dirname(program), "chrome-sandbox");
  const facts = statSync(helper, { throwIfNoEntry: false });
  if (facts && !(facts.uid === 0 && facts.mode & SET_UID))
    throw new Failure(launchText.sandbox(`'${helper.replaceAll("'", "'\\''")}'`));
}

/** Opens the game, and gives its exit status when it ends. */
export async function launchGame(args: readonly string[]): Promise<number> {
  const [program, ...leading] = await gameCommand();
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  // Chromium refuses to start its sandbox as root.
  const game = spawn(program, [...leading, ...(isRoot ? ["--no-sandbox"] : []), ...args], {
    stdio: "inherit",
    env,
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => game.kill(signal));
  const startedAt = performance.now();
  const [status, signal] = await once(game, "exit");
  const abortedAtOnce =
    ["SIGTRAP", "SIGABRT"].includes(signal) && performance.now() - startedAt < SANDBOX_ABORT_MS;
  if (abortedAtOnce && !isRoot && !args.includes("--no-sandbox")) explainAbort(program);
  return typeof status === "number" ? status : 1;
}
