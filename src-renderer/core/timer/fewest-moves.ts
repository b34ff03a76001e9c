// The judging of a Fewest Moves solution (WCA Regulations, Article E).
import { invertMoves, isRotation, lengthOf, type Move, sameMove, simplify } from "../cube/move";
import { applyMoves, isSolved, solvedState } from "../cube/state";
import type { Timing } from "./result";

export const HOUR_MS = 60 * 60_000;
/** Turns of the whole cube count towards this limit, though not towards the result. */
export const MOST_MOVES = 80;
/** A solution that undoes this many of the scramble's moves was read from it. */
const COPIED_MOVES = 4;

export interface Judgement {
  readonly count: number;
  readonly verdict: "solved" | "unsolved" | "too-long" | "slice" | "copied";
}

/** A move is kept as a second, as other timers keep it, so that means and bests work as for times. */
export function movesResult(count: number): Timing {
  return { ms: count * 1000, penalty: "none" };
}

function verdictOn(scramble: readonly Move[], solution: readonly Move[]): Judgement["verdict"] {
  if (solution.length > MOST_MOVES) return "too-long";
  if (solution.some(({ first }) => first > 1)) return "slice";
  if (!isSolved(applyMoves(solvedState(3), [...scramble, ...solution]))) return "unsolved";
  const turns = simplify(solution.filter((move) => !isRotation(3, move)));
  const undoing = invertMoves(scramble.slice(-COPIED_MOVES));
  const isCopied =
    turns.length > COPIED_MOVES && undoing.every((move, index) => sameMove(move, turns[index]));
  return isCopied ? "copied" : "solved";
}

export function judgeSolution(scramble: readonly Move[], solution: readonly Move[]): Judgement {
  return { count: lengthOf(3, solution), verdict: verdictOn(scramble, solution) };
}
