import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readShippedTables } from "../../../src-main/solver/shipped-tables";
import { TableStore } from "../../../src-main/solver/table-store";
import { STAND_IN } from "../../../src-renderer/core/search/optimal/large-table";

export const BUILT = new URL("../../../out/", import.meta.url);
export const shipped = readShippedTables(BUILT);

/** A computer with plenty of room and an empty cache folder, which `cleanUp` is told to remove. */
export function roomyMachine(cleanUp) {
  const cacheFolder = mkdtempSync(join(tmpdir(), "mofang-cache-"));
  cleanUp(() => rmSync(cacheFolder, { recursive: true, force: true }));
  return { cacheFolder, freeDisk: async () => 1e12, freeMemory: () => 1e12 };
}

export const storeOn = (machine, threads = 2) => new TableStore(BUILT, machine, threads, STAND_IN);

export function make(store, onProgress = (_) => {}, signal = new AbortController().signal) {
  return store.make(shipped, { signal, onProgress });
}
