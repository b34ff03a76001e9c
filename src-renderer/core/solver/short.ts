import { toCubies } from "../cube/cubies";
import type { Move } from "../cube/move";
import { type State, sizeOf } from "../cube/state";
import { POCKET_DIAMETER, solvePocket } from "./pocket/solve";
import { type TableSource, twoPhaseOf } from "./short-tables";
import { search, searchWithin } from "./two-phase/search";
import { plainStarts } from "./two-phase/starts";
import type { Tables } from "./two-phase/tables";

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
const GODS_NUMBER = 20;
/** A cube this near to solved always gets a shortest solution. */
export const NEAR = 8;
/** For a few positions 20 moves are very hard to find. After this long, 21 are taken to fall back on. */
const FALL_BACK_MS = 100;
/** After this long, 21 moves will do. */
const PATIENCE_MS = 1500;
const PROGRESS_MS = 100;

function solveThreeByThree(state: State, tables: Tables, options: ShortOptions): ShortSolution | undefined {
  const { now, improveMs = 0, onProgress } = options;
  const started = now();
  const elapsed = (): number => now() - started;
  const starts = plainStarts(tables, toCubies(state));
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
    return solution.optimal || spent >= Math.max(improveMs, isLong ? PATIENCE_MS : 0);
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

function solveTwoByTwo(state: State): ShortSolution | undefined {
  const moves = solvePocket(state, POCKET_DIAMETER);
  return moves && { moves, optimal: true };
}

/** Face turns that solve a solvable 2×2 or 3×3 as it is held. Only a 3×3 calls `tables`. */
export function solveShort(state: State, tables: TableSource, options: ShortOptions): ShortSolution {
  const solution =
    sizeOf(state) === 2 ? solveTwoByTwo(state) : solveThreeByThree(state, twoPhaseOf(tables), options);
  if (!solution) throw new Error(`Not a solvable cube: ${state}`);
  return solution;
}

/** A shortest solution of a solvable 2×2 or 3×3, if `limit` moves are enough. Quick up to `NEAR`. */
export function shortestWithin(
  state: State,
  tables: TableSource,
  limit: number,
): readonly Move[] | undefined {
  if (sizeOf(state) === 2) return solvePocket(state, limit);
  const opened = twoPhaseOf(tables);
  return searchWithin(opened, plainStarts(opened, toCubies(state)), limit);
}
