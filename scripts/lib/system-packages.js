import { spawnSync } from "node:child_process";
import { findOnPath, isRoot, run } from "./run.js";

export const ELECTRON_LIBRARIES = ["libgtk-3-0", "libnss3", "libasound2", "libgbm1"];
export const TEST_DESKTOP = ["xvfb", "xauth", "xdotool", "openbox", "weston", "dbus", "fonts-noto-cjk"];

let listsAreFresh = false;

export function refreshPackageLists() {
  if (isRoot && !listsAreFresh) run("apt-get", ["update", "-qq"], { stdio: ["ignore", 2, 2] });
  listsAreFresh = true;
}

/** Ubuntu 24.04 and Debian 13 add "t64" to these libraries' names. */
const RENAMED = ["libgtk-3-0", "libasound2"];

/** A package's possible names, the newer first. @param {string} name */
export function namesOf(name) {
  return RENAMED.includes(name) ? [`${name}t64`, name] : [name];
}

/** @param {string} name */
function isInstalled(name) {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: dpkg's own placeholder
  const { stdout } = spawnSync("dpkg-query", ["-W", "-f=${db:Status-Abbrev}\n", ...namesOf(name)]);
  return /^ii/m.test(String(stdout));
}

/** The name that this system's package lists know. @param {string} name */
function nameHere(name) {
  const isListed = (/** @type {string} */ other) =>
    /^Package:/m.test(String(spawnSync("apt-cache", ["show", other]).stdout));
  return namesOf(name).find((other) => other === name || isListed(other)) ?? name;
}

/** On Debian and its kin: installs what is missing as root, and otherwise names it. @param {readonly string[]} names */
export function ensureSystemPackages(names) {
  if (process.platform !== "linux" || !findOnPath("apt-get")) return;
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!isRoot) {
    console.error(
      `Some system packages are missing. Install them with: sudo apt-get install ${missing.map(nameHere).join(" ")}`,
    );
    return;
  }
  refreshPackageLists();
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing.map(nameHere)], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["ignore", "ignore", 2],
  });
}
