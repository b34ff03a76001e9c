import { readFileSync } from "node:fs";
import { openTables, type Tables } from "../../src-renderer/core/solver/two-phase/tables";

/** The file that `npx tsx scripts/build-tables.ts` writes. */
export function readTableBytes(): ArrayBuffer {
  return readFileSync(new URL("../../out/tables/two-phase.bin", import.meta.url)).buffer as ArrayBuffer;
}

let opened: Tables | undefined;

export function tables(): Tables {
  opened ??= openTables(readTableBytes());
  return opened;
}
