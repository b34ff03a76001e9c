import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { ensureElectron } from "../../scripts/lib/electron-runtime.js";
import { isRoot } from "../../scripts/lib/run.js";

/** An installed package runs the command line on the game's own executable, in Node mode. */
async function gameCommand(): Promise<string[]> {
  if (process.versions.electron) return [process.execPath];
  return [await ensureElectron(), fileURLToPath(new URL("../..", import.meta.url))];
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
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => game.kill(signal));
  const [status] = await once(game, "exit");
  return typeof status === "number" ? status : 1;
}
