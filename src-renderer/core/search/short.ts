import { toCubies } from "../cube/cubies";
import type { Move } from "../cube/move";
import { type Size, type State, sizeOf } from "../cube/state";
import { BIG_NEAR, shortestNearby } from "./big/near";
import { BUDGET_MS, solveBig } from "./big/solve";
import { isBig } from "./big/tables";
import { POCKET_DIAMETER, solvePocket } from "./pocket/solve";
import type { ShortTables } from "./short-tables";
import { searchWithin } from "./two-phase/search";
import { NEAR, type ShortOptions, type ShortSolution, solveThreeByThree } from "./two-phase/solve";
import { plainStarts } from "./two-phase/starts";

export { BIG_NEAR, NEAR, type ShortOptions, type ShortSolution };

/** How long a solve goes on improving when it is not told. */
export function shortBudgetMs(size: Size): number {
  return isBig(size) ? BUDGET_MS[size] : 0;
}

function solveAnySize(state: State, tables: ShortTables, options: ShortOptions): ShortSolution | undefined {
  const size = sizeOf(state);
  if (isBig(size)) return solveBig(state, tables.big(size), options);
  if (size === 3) return solveThreeByThree(toCubies(state), tables.twoPhase, options);
  const moves = solvePocket(state, POCKET_DIAMETER);
  return moves && { moves, optimal: true };
}

/** Turns that solve a solvable cube as it is held. Its letters are those of `normalise`. */
export function solveShort(state: State, tables: ShortTables, options: ShortOptions): ShortSolution {
  const solution = solveAnySize(state, tables, options);
  if (!solution) throw new Error(`Not a solvable cube: ${state}`);
  return solution;
}

/**
 * A shortest solution of a solvable cube, if `limit` moves are enough. It is quick up to `NEAR` on the
 * 3×3. On a bigger cube it needs no tables, and looks no farther than `BIG_NEAR`.
 */
export function shortestWithin(
  state: State,
  tables: ShortTables,
  limit: number,
): readonly Move[] | undefined {
  const size = sizeOf(state);
  if (isBig(size)) return shortestNearby(state, limit);
  if (size === 2) return solvePocket(state, limit);
  const { twoPhase } = tables;
  return searchWithin(twoPhase, plainStarts(twoPhase, toCubies(state)), limit);
}
