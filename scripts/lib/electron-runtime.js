import { existsSync, readFileSync, statSync, utimesSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { ASSEMBLED_VERSION, assembledElectron, assembleElectron, canAssemble } from "./assembled-electron.js";
import { checkNodeVersion } from "./node-version.js";
import { downloadElectron, hasOwnSource, officialElectron } from "./official-electron.js";
import { ELECTRON_LIBRARIES, ensureSystemPackages } from "./system-packages.js";

const DAY_MS = 24 * 60 * 60 * 1000;

function electronPackage() {
  return path.dirname(createRequire(import.meta.url).resolve("electron/package.json"));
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

/**
 * While the assembled Electron stands in, the official one is tried again: from a mirror at every
 * start, and otherwise once a day. The date of the assembled one's folder is that of the last try.
 * @param {string} folder @param {string} assembled
 */
export async function findOrDownload(folder, assembled) {
  if (officialElectron(folder)) return officialElectron(folder);
  const standsIn = existsSync(assembled);
  if (standsIn && !hasOwnSource()) {
    const now = new Date();
    if (Math.abs(now.getTime() - statSync(path.dirname(assembled)).mtimeMs) < DAY_MS) return undefined;
    try {
      utimesSync(path.dirname(assembled), now, now);
    } catch {
      // A read-only cache only means a try at every start.
    }
  }
  checkNodeVersion();
  await downloadElectron(folder, standsIn || canAssemble());
  return officialElectron(folder);
}

/** Makes sure that an Electron is there, and gives its executable. @returns {Promise<string>} */
export async function ensureElectron() {
  const official = await findOrDownload(electronPackage(), assembledElectron);
  ensureSystemPackages(librariesFor(official ?? assembledElectron));
  if (official) return official;
  if (!existsSync(assembledElectron)) {
    if (!canAssemble())
      throw new Error(
        "Electron could not be downloaded. Check the network, or set ELECTRON_MIRROR (see docs/manual/installing.md).",
      );
    console.error(
      `Electron's download is out of reach; assembling ${ASSEMBLED_VERSION} in ${path.dirname(assembledElectron)}`,
    );
    assembleElectron();
  }
  return assembledElectron;
}
