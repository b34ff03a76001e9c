// The Electron that the electron package downloads into its own folder.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

const PROBE_MS = 4000;
const HURRIED_DOWNLOAD_MS = 15_000;

/** The installer writes path.txt last, so without it the files are a half-finished download. @param {string} folder */
export function officialElectron(folder) {
  const pointer = path.join(folder, "path.txt");
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override && !existsSync(pointer)) return undefined;
  const name = existsSync(pointer) ? readFileSync(pointer, "utf8") : "electron";
  const executable = path.join(override ?? path.join(folder, "dist"), name);
  return existsSync(executable) ? executable : undefined;
}

/** Whether the user has said where Electron comes from. */
export function hasOwnSource() {
  const names = ["ELECTRON_MIRROR", "npm_config_electron_mirror", "ELECTRON_GET_USE_PROXY"];
  return names.some((name) => process.env[name]);
}

function isGitHubReachable() {
  const options = { method: "HEAD", signal: AbortSignal.timeout(PROBE_MS) };
  return fetch("https://github.com/electron/electron/releases", options).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * A download takes as long as it needs, unless its source seems out of reach and there is another way.
 * @param {string} folder @param {boolean} hasOtherWay
 */
export async function downloadElectron(folder, hasOtherWay) {
  const hurry = hasOtherWay && !hasOwnSource() && !(await isGitHubReachable());
  if (!hurry) console.error("Downloading Electron…");
  spawnSync(process.execPath, [path.join(folder, "install.js")], {
    stdio: hurry ? "ignore" : ["ignore", 2, 2],
    timeout: hurry ? HURRIED_DOWNLOAD_MS : undefined,
  });
}
