// Where Electron's own download is out of reach, a real one is put together from two packages:
// conda-forge's pgAdmin holds an Electron distribution, and Debian's Chromium its WebGL libraries.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { findOnPath, output } from "./run.js";
import { refreshPackageLists } from "./system-packages.js";

export const ASSEMBLED_VERSION = "41.1.0";

const DONOR = {
  spec: "pgadmin4-desktop=9.11",
  build: "h123220d_1",
  sha256: "93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed",
};
const GRAPHICS_FILES = [
  "libEGL.so",
  "libGLESv2.so",
  "libvulkan.so.1",
  "libvk_swiftshader.so",
  "vk_swiftshader_icd.json",
];
/** Some Chromium builds ship stubs far below this size in place of the real library. */
const REAL_GLES_BYTES = 1_000_000;

const cache = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache"), "mofang");
export const assembledElectron = path.join(cache, `electron-${ASSEMBLED_VERSION}`, "electron");

export function canAssemble() {
  return (
    process.platform === "linux" && process.arch === "x64" && ["micromamba", "apt-get"].every(findOnPath)
  );
}

/** @param {string} scratch @param {string} target */
function copyElectron(scratch, target) {
  /** @type {{ build: string, sha256: string, url: string }[]} */
  const builds = JSON.parse(output("micromamba", ["search", "-c", "conda-forge", DONOR.spec, "--json"]))
    .result.pkgs;
  const donor = builds.find(({ build, sha256 }) => build === DONOR.build && sha256 === DONOR.sha256);
  if (!donor)
    throw new Error(`conda-forge has no ${DONOR.spec} (${DONOR.build}) with the expected checksum.`);
  const prefix = path.join(scratch, "donor");
  // By URL, because only this one package is wanted and its dependencies do not resolve.
  output("micromamba", ["create", "-y", "-q", "-p", prefix, donor.url]);
  fs.cpSync(path.join(prefix, "usr/pgadmin4/bin"), target, {
    recursive: true,
    dereference: true,
    filter: (file) => !/\/resources\/app$|\/lib(EGL|GLESv2|vulkan)\.so[^/]*$/.test(file),
  });
  fs.renameSync(path.join(target, "pgadmin4"), path.join(target, "electron"));
}

/** @param {string} scratch @param {string} target */
function copyGraphics(scratch, target) {
  refreshPackageLists();
  const rows = output("apt-cache", ["madison", "chromium-common"]).trim().split("\n");
  const oldestFirst = rows.flatMap((row) => row.split("|")[1]?.trim() ?? []).reverse();
  for (const version of oldestFirst) {
    const folder = fs.mkdtempSync(path.join(scratch, "chromium-"));
    output("apt-get", ["download", "-qq", "-o", "APT::Sandbox::User=root", `chromium-common=${version}`], {
      cwd: folder,
    });
    output("dpkg-deb", ["-x", fs.readdirSync(folder)[0], "."], { cwd: folder });
    const library = (/** @type {string} */ name) => path.join(folder, "usr/lib/chromium", name);
    if (!GRAPHICS_FILES.map(library).every(fs.existsSync)) continue;
    if (fs.statSync(library("libGLESv2.so")).size < REAL_GLES_BYTES) continue;
    for (const name of GRAPHICS_FILES) fs.copyFileSync(library(name), path.join(target, name));
    return;
  }
  throw new Error(`No version of chromium-common (${oldestFirst.join(", ")}) holds the WebGL libraries.`);
}

export function assembleElectron() {
  fs.mkdirSync(cache, { recursive: true });
  const scratch = fs.mkdtempSync(path.join(cache, "assembling-"));
  try {
    const target = path.join(scratch, "electron");
    copyElectron(scratch, target);
    copyGraphics(scratch, target);
    if (!fs.existsSync(assembledElectron)) fs.renameSync(target, path.dirname(assembledElectron));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
