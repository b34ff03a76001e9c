import { spawnSync } from "node:child_process";
import { findOnPath, isRoot, run } from "./run.js";

export const ELECTRON_LIBRARIES = ["libgtk-3-0", "libnss3", "libasound2", "libgbm1"];
export const TEST_DESKTOP = ["xvfb", "xauth", "xdotool", "openbox", "fonts-noto-cjk"];

let listsAreFresh = false;

export function refreshPackageLists() {
  if (isRoot && !listsAreFresh) run("apt-get", ["update", "-qq"], { stdio: ["ignore", 2, 2] });
  listsAreFresh = true;
}

/** Newer releases add "t64" to some libraries' names. @param {string} name */
function isInstalled(name) {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: dpkg's own placeholder
  const { stdout } = spawnSync("dpkg-query", ["-W", "-f=${db:Status-Abbrev}\n", name, `${name}t64`]);
  return /^ii/m.test(String(stdout));
}

/** On Debian and its kin: installs what is missing as root, and otherwise names it. @param {readonly string[]} names */
export function ensureSystemPackages(names) {
  if (process.platform !== "linux" || !findOnPath("apt-get")) return;
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!isRoot) {
    console.error(
      `Some system packages are missing. Install them with: sudo apt-get install ${missing.join(" ")}`,
    );
    return;
  }
  refreshPackageLists();
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    stdio: ["ignore", "ignore", 2],
  });
}
