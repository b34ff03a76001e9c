import { type Move, simplify } from "../../cube/move";
import { Lookout } from "./lookout";
import { PhaseOne } from "./phase-one";
import { PhaseTwo } from "./phase-two";
import { preMovedStarts, type Start } from "./starts";
import type { Tables } from "./tables";
import { Trail } from "./trail";
import { NO_TURN } from "./turns";
import { movesFrom } from "./views";

export interface Watcher {
  /** Each solution is shorter than the one before. */
  readonly found: (moves: readonly Move[]) => void;
  /** Asked after each solution, and about every millisecond. */
  readonly shouldStop: () => boolean;
}

/** Each one more brings thirteen times as many starts, and less and less gain. */
const MOST_PRE_MOVES = 3;
/** Pre-moves repay their preparation only where they leave phase one this long: shorter paths are rare. */
const FRUITFUL_LENGTH = 9;

/**
 * Tries ever longer first phases, and finishes each in as few turns as would beat the best solution
 * so far. Every solution splits into two such phases, so in the end it finds a shortest one.
 */
class Search {
  private readonly lookout: Lookout;
  private readonly phaseOne: PhaseOne;
  private readonly phaseTwo: PhaseTwo;
  /** One for each variant of the start in hand. */
  private readonly trails: readonly Trail[];
  private start: Start;

  constructor(
    private readonly tables: Tables,
    private readonly starts: readonly Start[],
    private limit: number,
    private readonly watcher: Watcher,
  ) {
    this.lookout = new Lookout(watcher.shouldStop);
    this.phaseOne = new PhaseOne(tables, this.lookout, this.finish.bind(this));
    this.phaseTwo = new PhaseTwo(tables, this.lookout);
    this.trails = [new Trail(tables), new Trail(tables)];
    this.start = starts[0];
  }

  run(): boolean {
    const views = this.starts.map((start) => start.view);
    // `length` counts the turns outside phase two.
    for (let length = 0; length <= this.limit; length++) {
      for (const start of this.starts) {
        if (!this.tryFrom(start, length)) return false;
        // Any one view, searched to the end, rules out a shorter solution.
        if (length >= this.limit) return true;
      }
      for (let count = 1; count <= Math.min(MOST_PRE_MOVES, length - FRUITFUL_LENGTH); count++) {
        for (const start of preMovedStarts(this.tables, views, count)) {
          if (!this.tryFrom(start, length - count)) return false;
        }
      }
    }
    return true;
  }

  /** False if the search was stopped. */
  private tryFrom(start: Start, length: number): boolean {
    this.start = start;
    start.variants.forEach(({ placements }, index) => {
      this.trails[index].startAt(placements);
    });
    this.phaseOne.list(start.phaseOne, length, start.openings);
    return !this.lookout.stopped;
  }

  private finish(path: Uint8Array, length: number): void {
    const { variants } = this.start;
    const lastTurn = length > 0 ? path[length - 1] : NO_TURN;
    for (let index = 0; index < variants.length && !this.lookout.stopped; index++) {
      const { preMoves } = variants[index];
      const trail = this.trails[index];
      trail.follow(path, length);
      const left = this.limit - length - preMoves.length;
      const middle = this.phaseTwo.solve(trail.corners, trail.edges, trail.sliceOrder, lastTurn, left);
      if (middle) this.report([...path.subarray(0, length), ...middle, ...preMoves]);
    }
  }

  private report(turns: readonly number[]): void {
    // Phase two's last turn may merge with the first pre-move.
    const moves = simplify(movesFrom(this.start.view, turns));
    this.limit = moves.length - 1;
    this.watcher.found(moves);
    this.lookout.ask();
  }
}

/** Reports solutions of at most `limit` moves. Returns true if none is shorter than those, false if stopped. */
export function search(tables: Tables, starts: readonly Start[], limit: number, watcher: Watcher): boolean {
  return new Search(tables, starts, limit, watcher).run();
}

/** A shortest solution, if `limit` moves are enough. */
export function searchWithin(
  tables: Tables,
  starts: readonly Start[],
  limit: number,
): readonly Move[] | undefined {
  // The view with the longest first phase has the fewest paths to try, and mostly none at all.
  const farthest = starts.reduce((best, start) =>
    start.phaseOne.distance > best.phaseOne.distance ? start : best,
  );
  if (farthest.phaseOne.distance > limit) return undefined;
  let shortest: readonly Move[] | undefined;
  search(tables, [farthest], limit, {
    found: (moves) => {
      shortest = moves;
    },
    shouldStop: () => false,
  });
  return shortest;
}
