import { blankMarks, resumeFlood, startFlood } from "../../src-renderer/core/search/optimal/flood";
import {
  blankLargeTable,
  type LargeTableDesign,
  openLargeTable,
  ROWS,
} from "../../src-renderer/core/search/optimal/large-table";
import { writeLinks } from "../../src-renderer/core/search/optimal/links";
import { openShared } from "./shipped-tables";
import type { SavedTable } from "./table-file";
import type { Threads } from "./threads";

/** The time that each distance takes, from the farthest back. The nearer ones take 1 each. */
const WEIGHTS = [16, 4];
/** The table is saved after each of the distances that take long, and so survives a kill. */
const SAVED_DISTANCES = 2;
const PROGRESS_MS = 200;

export interface Making {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (done: number) => void;
  readonly save: (saved: SavedTable) => Promise<void>;
}

/** The share of the work that is done when all distances up to `filled` are. A fraction counts in part. */
export function shareDone({ far }: LargeTableDesign, filled: number): number {
  const weights = Array.from({ length: far - 1 }, (_, index) => WEIGHTS[far - 2 - index] ?? 1);
  const sum = (upTo: number): number =>
    weights.reduce((total, weight, index) => total + weight * Math.max(0, Math.min(1, upTo - index)), 0);
  return sum(filled) / sum(far);
}

/** Fills the large table on all threads, from nothing or from where `draft` left off. */
export async function fillTable(
  shipped: SharedArrayBuffer,
  design: LargeTableDesign,
  draft: SavedTable | undefined,
  threads: Threads,
  { signal, onProgress, save }: Making,
): Promise<void> {
  const table = draft?.table ?? blankLargeTable(design);
  const marks = blankMarks(design.twists);
  if (draft) resumeFlood(marks, design.twists);
  else {
    const tables = openShared(shipped);
    writeLinks(tables, openLargeTable(tables, table));
    startFlood(openLargeTable(tables, table), marks);
  }

  for (let distance = (draft?.filled ?? 0) + 1; distance < design.far; distance++) {
    const nextRow = new Int32Array(new SharedArrayBuffer(4));
    const watch = (): void => {
      if (signal.aborted) Atomics.store(nextRow, 0, ROWS);
      else onProgress(shareDone(design, distance - 1 + Math.min(1, Atomics.load(nextRow, 0) / ROWS)));
    };
    watch();
    const watching = setInterval(watch, PROGRESS_MS);
    await threads
      .runOnAll((work) => work.flood(shipped, table, marks, distance, nextRow))
      .finally(() => clearInterval(watching));
    if (signal.aborted) return;
    if (distance >= design.far - SAVED_DISTANCES) await save({ table, filled: distance });
  }
}
