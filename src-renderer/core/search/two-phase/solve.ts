import type { Cubies } from "../../cube/cubies";
import type { Move } from "../../cube/move";
import { search, searchWithin } from "./search";
import { plainStarts } from "./starts";
import type { Tables } from "./tables";

export interface ShortSolution {
  readonly moves: readonly Move[];
  /** Proven to be a shortest one. */
  readonly optimal: boolean;
}

export interface ShortOptions {
  /** A clock, in milliseconds. */
  readonly now: () => number;
  /** Goes on looking for shorter solutions until this long after the call. */
  readonly improveMs?: number;
  /** Hears of each improvement, and of the best so far about every 100 ms. */
  readonly onProgress?: (best: ShortSolution, elapsedMs: number) => void;
}

/** No 3×3 needs more moves. */
export const GODS_NUMBER = 20;
/** A cube this near to solved always gets a shortest solution. */
export const NEAR = 8;
/** For a few positions 20 moves are very hard to find. After this long, 21 are taken to fall back on. */
const FALL_BACK_MS = 100;
/** After this long, 21 moves will do. */
const PATIENCE_MS = 1500;
const PROGRESS_MS = 100;

/** The short solver on one thread. There is a solution unless the cube is impossible. */
export function solveThreeByThree(
  cubies: Cubies,
  tables: Tables,
  { now, improveMs = 0, onProgress }: ShortOptions,
  patienceMs = PATIENCE_MS,
): ShortSolution | undefined {
  const started = now();
  const elapsed = (): number => now() - started;
  const starts = plainStarts(tables, cubies);
  const near = searchWithin(tables, starts, NEAR);
  if (near) return { moves: near, optimal: true };

  let best: ShortSolution | undefined;
  let reportedAt = 0;
  const report = (solution: ShortSolution): void => {
    reportedAt = elapsed();
    onProgress?.(solution, reportedAt);
  };
  const found = (moves: readonly Move[]): void => {
    best = { moves, optimal: moves.length === NEAR + 1 };
    report(best);
  };
  const isContent = (solution: ShortSolution): boolean => {
    const spent = elapsed();
    if (spent - reportedAt >= PROGRESS_MS) report(solution);
    const isLong = solution.moves.length > GODS_NUMBER;
    return solution.optimal || spent >= Math.max(improveMs, isLong ? patienceMs : 0);
  };
  const searchUpTo = (limit: number, giveUpMs: number): boolean =>
    search(tables, starts, limit, {
      found,
      shouldStop: () => (best ? isContent(best) : elapsed() >= giveUpMs),
    });

  let exhausted = searchUpTo(GODS_NUMBER, FALL_BACK_MS);
  if (!best) exhausted = searchUpTo(GODS_NUMBER + 1, Infinity);
  return best && exhausted ? { moves: best.moves, optimal: true } : best;
}
