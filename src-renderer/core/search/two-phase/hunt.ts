import type { BloomFilter } from "./bloom-filter";
import { BothPhases, type Watcher } from "./both-phases";
import { PreMoves } from "./pre-moves";
import type { Start } from "./starts";
import type { Tables } from "./tables";
import { TURN_COUNT } from "./turns";

/** With a shorter first phase, so few starts have a path that finding them is not worth the time. */
const FRUITFUL_LENGTH = 8;

type Task = () => void;

/**
 * The two-phase search, cut into tasks that threads can share. It is made for the long run: one more
 * turn outside phase two costs thirteen times as much, so it first tries phase two in every place.
 */
export class Hunt {
  private readonly phases: BothPhases;
  private readonly preMoves: PreMoves;

  constructor(
    tables: Tables,
    filter: BloomFilter,
    private readonly starts: readonly Start[],
    limit: number,
    watcher: Watcher,
  ) {
    this.phases = new BothPhases(tables, limit, watcher, filter);
    this.preMoves = new PreMoves(tables, this.phases, filter);
  }

  /** Another thread has found a solution: only those of at most `limit` moves are still wanted. */
  lowerLimit(limit: number): void {
    this.phases.limit = Math.min(this.phases.limit, limit);
  }

  /** The same in every thread, as far as each goes. `length` counts the turns outside phase two. */
  *tasks(): Generator<Task> {
    for (let length = 0; length < this.phases.limit; length++) {
      // Few pre-moves go first: they find half as many solutions as none do, for a third of the work.
      const most = length - FRUITFUL_LENGTH;
      for (let count = 1; count < most; count++) yield* this.preMovedTasks(count, length);
      yield* this.plainTasks(length);
      if (most > 0) yield* this.preMovedTasks(most, length);
    }
  }

  private *plainTasks(length: number): Generator<Task> {
    for (let turn = 0; turn < (length === 0 ? 1 : TURN_COUNT); turn++) {
      for (const start of this.starts)
        yield () => this.phases.tryFrom(start, length, start.openings & (1 << turn));
    }
  }

  private *preMovedTasks(count: number, length: number): Generator<Task> {
    const endings = count === 1 ? [[]] : Array.from({ length: TURN_COUNT }, (_, turn) => [turn]);
    for (const ending of endings) {
      for (const { view } of this.starts)
        yield () => this.preMoves.tryAll(view, ending, count, length - count);
    }
  }
}
