import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import path from "node:path";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Runs a program with its output shown, and throws when it fails.
 * @param {string} program @param {readonly string[]} args @param {Options} [options]
 */
export function run(program, args, options = {}) {
  const { status, error, stdout } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
  return String(stdout ?? "");
}

/**
 * Runs a program and returns what it printed.
 * @param {string} program @param {readonly string[]} args @param {Options} [options]
 */
export function output(program, args, options = {}) {
  return run(program, args, { stdio: ["ignore", "pipe", "inherit"], maxBuffer: 2 ** 26, ...options });
}

/** @param {string} program @returns {string | undefined} */
export function findOnPath(program) {
  const candidates = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, program));
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

export const isRoot = process.getuid?.() === 0;
