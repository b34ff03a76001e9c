import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { ASSEMBLED_VERSION, assembledElectron, assembleElectron, canAssemble } from "./assembled-electron.js";
import { ELECTRON_LIBRARIES, ensureSystemPackages } from "./system-packages.js";

function electronPackage() {
  return path.dirname(createRequire(import.meta.url).resolve("electron/package.json"));
}

/** @returns {string | undefined} */
function officialElectron() {
  const pointer = path.join(electronPackage(), "path.txt");
  const name = existsSync(pointer) ? readFileSync(pointer, "utf8") : "electron";
  const executable = path.join(
    process.env.ELECTRON_OVERRIDE_DIST_PATH ?? path.join(electronPackage(), "dist"),
    name,
  );
  return existsSync(executable) ? executable : undefined;
}

/** Whether an executable is the one that the electron package downloaded. @param {string} electron */
export function isOfficial(electron) {
  return electron.startsWith(electronPackage() + path.sep);
}

/** @param {string} electron A Linux executable. */
export function electronVersion(electron) {
  return readFileSync(path.join(path.dirname(electron), "version"), "utf8")
    .trim()
    .replace(/^v/, "");
}

/** The Debian packages that an executable needs. @param {string} electron */
export function librariesFor(electron) {
  // Debian's WebGL libraries, which the assembled Electron has, link to one more.
  return isOfficial(electron) ? ELECTRON_LIBRARIES : [...ELECTRON_LIBRARIES, "libxnvctrl0"];
}

async function downloadElectron() {
  const probe = fetch("https://github.com/electron/electron/releases", {
    method: "HEAD",
    signal: AbortSignal.timeout(4000),
  });
  const reachable = await probe.then(
    ({ ok }) => ok,
    () => false,
  );
  // A mirror or proxy may serve it even so; it gets a short try where there is another way.
  const hurry = !reachable && canAssemble();
  if (!hurry) console.error("Downloading Electron…");
  spawnSync(process.execPath, [path.join(electronPackage(), "install.js")], {
    stdio: hurry ? "ignore" : ["ignore", 2, 2],
    timeout: hurry ? 15_000 : undefined,
  });
}

/** Makes sure that an Electron is there, and gives its executable. @returns {Promise<string>} */
export async function ensureElectron() {
  if (!officialElectron() && !existsSync(assembledElectron)) await downloadElectron();
  const official = officialElectron();
  ensureSystemPackages(librariesFor(official ?? assembledElectron));
  if (official) return official;
  if (!existsSync(assembledElectron)) {
    if (!canAssemble())
      throw new Error("Electron could not be downloaded. Check the network, and try again.");
    console.error(
      `Electron's download is out of reach; assembling ${ASSEMBLED_VERSION} in ${path.dirname(assembledElectron)}`,
    );
    assembleElectron();
  }
  return assembledElectron;
}
