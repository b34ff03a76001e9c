// Writes the short solver's tables, each unless it was made from its sources as they are now.
// Given the names of files, it makes those: that is how it shares the work among processes.
import { fork } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { phasesOfSeven, phasesOfSix } from "../src-renderer/core/search/big/phases/beyond";
import { phasesOfFive } from "../src-renderer/core/search/big/phases/five";
import { phasesOfFour } from "../src-renderer/core/search/big/phases/four";
import {
  FINGERPRINT_BYTES,
  openTableFile,
  type TableFile,
  writeTableFile,
} from "../src-renderer/core/search/table-file";
import { generateTables } from "../src-renderer/core/search/two-phase/build/generate";
import { openTables } from "../src-renderer/core/search/two-phase/tables";

const SOLVER = new URL("../src-renderer/core/search/", import.meta.url);
const FOLDER = new URL("../out/tables/", import.meta.url);

interface Recipe {
  /** The module that decides what the file holds. */
  readonly source: string;
  make(fingerprint: Buffer): ArrayBuffer;
  /** Throws if the bytes are no whole file. */
  open(bytes: ArrayBuffer): unknown;
}

function recipeOf(source: string, phasesOf: (tableFile: TableFile) => unknown): Recipe {
  return {
    source,
    make: (fingerprint) => writeTableFile(fingerprint, phasesOf),
    open: (bytes) => openTableFile(bytes, phasesOf),
  };
}

/** The slowest come first. */
const RECIPES: Readonly<Record<string, Recipe>> = {
  "two-phase.bin": {
    source: "two-phase/build/generate.ts",
    make: generateTables,
    open: openTables,
  },
  "big-4.bin": recipeOf("big/phases/four.ts", phasesOfFour),
  "big-5.bin": recipeOf("big/phases/five.ts", phasesOfFive),
  "big-6.bin": recipeOf("big/phases/beyond.ts", phasesOfSix),
  "big-7.bin": recipeOf("big/phases/beyond.ts", phasesOfSeven),
};

/** A hash of a file's module and of all that it imports. */
function fingerprintOf(file: string): Buffer {
  const hash = createHash("sha256");
  const modules = new Set([new URL(RECIPES[file].source, SOLVER).href]);
  for (const module of modules) {
    const source = readFileSync(new URL(module), "utf8");
    hash.update(source);
    for (const [, path] of source.matchAll(/from "(\.[^"]+)"/g))
      modules.add(new URL(`${path}.ts`, module).href);
  }
  return hash.digest();
}

function isUpToDate(file: string): boolean {
  try {
    const bytes = readFileSync(new URL(file, FOLDER)).buffer as ArrayBuffer;
    RECIPES[file].open(bytes);
    return fingerprintOf(file).equals(new Uint8Array(bytes, 0, FINGERPRINT_BYTES));
  } catch {
    // Missing, cut short or of another version.
    return false;
  }
}

function write(file: string): void {
  const bytes = new Uint8Array(RECIPES[file].make(fingerprintOf(file)));
  const draft = new URL(`${file}.${process.pid}.tmp`, FOLDER);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(draft, bytes);
  renameSync(draft, new URL(file, FOLDER));
}

/** Takes files off the list until it is empty, and makes each in a process of its own. */
async function workThrough(files: string[]): Promise<void> {
  for (let file = files.shift(); file; file = files.shift()) {
    const [status] = await once(fork(fileURLToPath(import.meta.url), [file]), "exit");
    if (status !== 0) throw new Error(`Could not make ${file}.`);
  }
}

const named = process.argv.slice(2);
if (named.length > 0) named.forEach(write);
else {
  const outdated = Object.keys(RECIPES).filter((file) => !isUpToDate(file));
  if (outdated.length > 0) console.error("Making the solver's tables…");
  await Promise.all(Array.from({ length: availableParallelism() }, () => workThrough(outdated)));
}
