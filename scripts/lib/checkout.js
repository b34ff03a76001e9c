import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { checkNodeVersion } from "./node-version.js";
import { run } from "./run.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(readFileSync(path.join(root, file), "utf8"));
}

/** Installs the locked packages unless they are all there. */
export function ensurePackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson("package-lock.json").packages;
  const complete = Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === "" || optional) return true;
    const manifest = path.join(folder, "package.json");
    return existsSync(path.join(root, manifest)) && readJson(manifest).version.replace(/^v/, "") === version;
  });
  if (complete) return;
  // Inside another npm command, such as `npm pack --dry-run`, that command's settings would be inherited.
  const forReal = ["--no-global", "--no-dry-run"];
  const args = ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error", ...forReal];
  run("npm", args, { cwd: root, shell: process.platform === "win32", stdio: ["ignore", 2, 2] });
}

/**
 * The command that starts an installed package's program without a shell.
 * @param {string} name @param {string} [program] @returns {[string, string]}
 */
export function tool(name, program = name) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return [
    process.execPath,
    path.join(root, "node_modules", name, typeof bin === "string" ? bin : bin[program]),
  ];
}

/** @param {readonly string[]} command */
export function runHere([program, ...args]) {
  run(program, args, { cwd: root });
}

/** Runs a script's work, and ends with its failure's message instead of a stack. @param {() => unknown} work */
export async function script(work) {
  try {
    checkNodeVersion();
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
