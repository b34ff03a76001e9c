import { entryAt } from "./pruning-table";

/**
 * Entries that are asked for one by one and fetched together. Each is a wait for memory, and only in a
 * loop that does nothing else does the processor wait for many at once.
 */
export class LookUps {
  /** An index, which `fetch` replaces with its entry. */
  readonly cells: Int32Array;
  /** How many have been asked for or, after `fetch`, read. */
  cursor = 0;

  constructor(
    private readonly entries: Uint8Array,
    capacity: number,
  ) {
    this.cells = new Int32Array(capacity);
  }

  clear(): void {
    this.cursor = 0;
  }

  fetch(): void {
    const { cells, entries, cursor } = this;
    for (let cell = 0; cell < cursor; cell++) cells[cell] = entryAt(entries, cells[cell]);
    this.cursor = 0;
  }
}
