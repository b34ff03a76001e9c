// Writes the short solver's tables, unless they were made from the sources as they are now.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { generateTables } from "../src-renderer/core/solver/two-phase/build/generate";
import { openTables } from "../src-renderer/core/solver/two-phase/tables";

const GENERATOR = new URL("../src-renderer/core/solver/two-phase/build/generate.ts", import.meta.url);
const TARGET = new URL("../out/tables/two-phase.bin", import.meta.url);

/** A hash of a module and of all that it imports. */
function fingerprintOf(entry: URL): Buffer {
  const hash = createHash("sha256");
  const modules = new Set([entry.href]);
  for (const module of modules) {
    const source = readFileSync(new URL(module), "utf8");
    hash.update(source);
    for (const [, path] of source.matchAll(/from "(\.[^"]+)"/g))
      modules.add(new URL(`${path}.ts`, module).href);
  }
  return hash.digest();
}

function isUpToDate(fingerprint: Buffer): boolean {
  try {
    return fingerprint.equals(openTables(readFileSync(TARGET).buffer as ArrayBuffer).fingerprint);
  } catch {
    // Missing, cut short or of another version.
    return false;
  }
}

const fingerprint = fingerprintOf(GENERATOR);
if (!isUpToDate(fingerprint)) {
  console.error("Making the solver's tables…");
  const bytes = new Uint8Array(generateTables(fingerprint));
  const draft = new URL(`${TARGET.href}.${process.pid}.tmp`);
  mkdirSync(new URL(".", TARGET), { recursive: true });
  writeFileSync(draft, bytes);
  renameSync(draft, TARGET);
}
