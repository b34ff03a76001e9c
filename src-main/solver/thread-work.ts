import type { Cubies } from "../../src-renderer/core/cube/cubies";
import { type Size, type State, sizeOf } from "../../src-renderer/core/cube/state";
import { Flood } from "../../src-renderer/core/search/optimal/flood";
import { type LargeTable, openLargeTable, ROWS } from "../../src-renderer/core/search/optimal/large-table";
import { shippedTable } from "../../src-renderer/core/search/optimal/pruning-table";
import { Scoreboard } from "../../src-renderer/core/search/optimal/scoreboard";
import { type Aim, Searcher } from "../../src-renderer/core/search/optimal/searcher";
import { type ShortSolution, solveShort } from "../../src-renderer/core/search/short";
import { ShortTables } from "../../src-renderer/core/search/short-tables";
import { openShared, readTable } from "./shipped-tables";

const now = (): number => performance.now();

/** What a thread can be asked to do. */
export class ThreadWork {
  private readonly shortTables: ShortTables;
  private searcher?: Searcher;

  constructor(
    built: URL,
    private readonly onProgress: (best: ShortSolution) => void,
  ) {
    this.shortTables = new ShortTables((file) => readTable(built, file));
  }

  /** Joins in the search of a 3×3. */
  search(
    shipped: SharedArrayBuffer,
    large: LargeTable | undefined,
    cubies: Cubies,
    aim: Aim,
    board: SharedArrayBuffer,
  ): void {
    const tables = openShared(shipped);
    this.searcher ??= new Searcher(tables, now);
    const table = large ? openLargeTable(tables, large) : shippedTable(tables);
    this.searcher.work(cubies, aim, table, new Scoreboard(board));
  }

  /** Joins in finding the large table's entries at one distance. `nextRow` is shared, and `ROWS` ends the work. */
  flood(
    shipped: SharedArrayBuffer,
    large: LargeTable,
    marks: Int32Array,
    distance: number,
    nextRow: Int32Array,
  ): void {
    const tables = openShared(shipped);
    const flood = new Flood(tables, openLargeTable(tables, large), marks);
    for (let row = Atomics.add(nextRow, 0, 1); row < ROWS; row = Atomics.add(nextRow, 0, 1))
      flood.fill(row, distance);
  }

  async loadTables(size: Size): Promise<void> {
    await this.shortTables.load(size);
  }

  /** Solves a cube of a size whose search keeps to one thread. */
  async solveAlone(state: State, improveMs: number | undefined): Promise<ShortSolution> {
    const { onProgress } = this;
    return solveShort(state, await this.shortTables.load(sizeOf(state)), { now, improveMs, onProgress });
  }
}
