import { BothPhases, type Watcher } from "./both-phases";
import { PreMoves } from "./pre-moves";
import type { Start } from "./starts";
import type { Tables } from "./tables";
import { TURN_COUNT } from "./turns";

/** With a shorter first phase, so few starts have a path that finding them is not worth the time. */
const FRUITFUL_LENGTH = 8;

/**
 * The two-phase search, cut into tasks that threads can share. It is made for the long run: one more
 * turn outside phase two costs thirteen times as much, so it first tries phase two in every place.
 */
export class Hunt {
  private readonly phases: BothPhases;
  private readonly preMoves: PreMoves;

  constructor(
    tables: Tables,
    private readonly starts: readonly Start[],
    limit: number,
    watcher: Watcher,
  ) {
    this.phases = new BothPhases(tables, limit, watcher);
    this.preMoves = new PreMoves(tables, this.phases);
  }

  /** Another thread has found a solution: only those of at most `limit` moves are still wanted. */
  lowerLimit(limit: number): void {
    this.phases.limit = Math.min(this.phases.limit, limit);
  }

  /** The same in every thread, as far as each goes. `length` counts the turns outside phase two. */
  *tasks(): Generator<() => void> {
    const { phases, preMoves, starts } = this;
    for (let length = 0; length < phases.limit; length++) {
      for (let turn = 0; turn < (length === 0 ? 1 : TURN_COUNT); turn++) {
        for (const start of starts) yield () => phases.tryFrom(start, length, start.openings & (1 << turn));
      }
      for (let count = 1; count <= length - FRUITFUL_LENGTH; count++) {
        const endings = count === 1 ? [[]] : Array.from({ length: TURN_COUNT }, (_, turn) => [turn]);
        for (const ending of endings) {
          for (const { view } of starts) yield () => preMoves.tryAll(view, ending, count, length - count);
        }
      }
    }
  }
}
