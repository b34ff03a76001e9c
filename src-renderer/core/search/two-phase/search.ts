import type { Move } from "../../cube/move";
import { BothPhases, type Watcher } from "./both-phases";
import { PreMoves } from "./pre-moves";
import type { Start } from "./starts";
import type { Tables } from "./tables";
import { mayFollow, NO_TURN, TURNS } from "./turns";

// Seeded scrambles are this search's first solutions, so the order of its tries must never change.

/** Each one more brings thirteen times as many starts, and less and less gain. */
const MOST_PRE_MOVES = 3;
/** Pre-moves repay their preparation only where they leave phase one this long: shorter paths are rare. */
const FRUITFUL_LENGTH = 9;

function sequencesOf(length: number): number[][] {
  if (length === 0) return [[]];
  return sequencesOf(length - 1).flatMap((rest) =>
    TURNS.flatMap((_, turn) => (mayFollow(turn, rest[0] ?? NO_TURN) ? [[turn, ...rest]] : [])),
  );
}

/** Tries the ways with pre-moves that have `length` turns outside phase two. */
export function tryPreMoved(preMoves: PreMoves, starts: readonly Start[], length: number): void {
  for (let count = 1; count <= Math.min(MOST_PRE_MOVES, length - FRUITFUL_LENGTH); count++) {
    for (const ending of sequencesOf(count - 1))
      for (const { view } of starts) preMoves.tryAll(view, ending, count, length - count);
  }
}

/**
 * Kociemba's two-phase algorithm: IDA* over ever longer first phases, each finished by a second IDA*.
 * It reports ever shorter solutions of at most `limit` moves. Every
 * solution splits into two phases, so it ends with a shortest one. Returns true then, and false if stopped.
 */
export function search(tables: Tables, starts: readonly Start[], limit: number, watcher: Watcher): boolean {
  const phases = new BothPhases(tables, limit, watcher);
  const preMoves = new PreMoves(tables, phases);
  // `length` counts the turns outside phase two.
  for (let length = 0; length <= phases.limit; length++) {
    for (const start of starts) {
      phases.tryFrom(start, length);
      if (phases.stopped) return false;
      // Any one view, searched to the end, rules out a shorter solution.
      if (length >= phases.limit) return true;
    }
    tryPreMoved(preMoves, starts, length);
    if (phases.stopped) return false;
  }
  return true;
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
