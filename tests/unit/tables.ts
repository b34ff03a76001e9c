import { readFileSync } from "node:fs";
import { ShortTables } from "../../src-renderer/core/search/short-tables";
import { openTables, type Tables } from "../../src-renderer/core/search/two-phase/tables";

/** A file that `npx tsx scripts/build-tables.ts` writes. */
export function readTableBytes(file = "two-phase.bin"): ArrayBuffer {
  return readFileSync(new URL(`../../out/tables/${file}`, import.meta.url)).buffer as ArrayBuffer;
}

let opened: Tables | undefined;

export function tables(): Tables {
  opened ??= openTables(readTableBytes());
  return opened;
}

/** Await `shortTables.load(size)` first. */
export const shortTables = new ShortTables(readTableBytes);
