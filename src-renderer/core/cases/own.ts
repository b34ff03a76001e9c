/** A player's own algorithm for a case. */
import { invertMoves, type Move, rotation } from "../cube/move";
import { formatMoves, parsePrinted } from "../cube/notation";
import { applyMoves, isSolved, type State, solvedState } from "../cube/state";
import { type Case, sizeOfCase } from "./case";
import { stateBefore } from "./recognise";
import { CASES } from "./sets";
import { isDoneOn, rotationsDown, STAGES, type StageId } from "./stages";
import { inTriggers } from "./triggers";

/** No algorithm in use comes near it. */
export const LONGEST_ALGORITHM = 40;

/** The case as it has to be held for these moves, if they solve it. */
export function stateSolvedBy(each: Case, moves: readonly Move[]): State | undefined {
  const state = stateBefore(each);
  return STAGES[each.stage].setUps
    .map((setUp) => applyMoves(state, setUp))
    .find((ready) => isDoneOn(each.stage, applyMoves(ready, moves), "D"));
}

/** The case with another algorithm, which then ends with the first layer underneath. Nothing unless it solves it. */
export function withAlgorithm(each: Case, moves: readonly Move[]): Case | undefined {
  const ready = moves.length <= LONGEST_ALGORITHM && stateSolvedBy(each, moves);
  if (!ready) return undefined;
  const upright = [...moves, ...(rotationsDown(applyMoves(ready, moves), "D") ?? [])];
  return { ...each, algorithm: inTriggers(each.name, formatMoves(sizeOfCase(each), upright)) };
}

/** The case with the player's algorithm, if they have one that is stored in printed notation. */
export function ownCase(each: Case, algorithms: Readonly<Record<string, string>> = {}): Case {
  const moves = Object.hasOwn(algorithms, each.name) && parsePrinted(sizeOfCase(each), algorithms[each.name]);
  return (moves && withAlgorithm(each, moves)) || each;
}

/** What moves do in place of solving a case. */
export type Misfit =
  | { readonly kind: "too-long" | "nothing" | "breaks" }
  /** With `isBackwards`, their inverse is what was wanted. */
  | { readonly kind: "other-case"; readonly case: Case; readonly isBackwards: boolean }
  /** They solve this pair's case, with the slot held somewhere else. */
  | { readonly kind: "other-slot"; readonly case: Case };

/** The stages whose cases tell most about moves that were meant for each stage. */
const TELLING: Readonly<Record<2 | 3, readonly StageId[]>> = { 2: ["pbl", "cll"], 3: ["f2l", "oll", "pll"] };

export function misfitOf(each: Case, moves: readonly Move[]): Misfit {
  if (moves.length > LONGEST_ALGORITHM) return { kind: "too-long" };
  const size = sizeOfCase(each);
  const isNothing = STAGES[each.stage].setUps.some((turn) =>
    isSolved(applyMoves(solvedState(size), [...turn, ...moves])),
  );
  if (isNothing) return { kind: "nothing" };
  const solvedBy = (stage: StageId, made: readonly Move[]): Case | undefined =>
    CASES.find((other) => other.stage === stage && stateSolvedBy(other, made));
  for (const stage of [each.stage, ...TELLING[size]]) {
    const other = solvedBy(stage, moves);
    if (other)
      return { kind: "other-case", case: other, isBackwards: !!stateSolvedBy(each, invertMoves(moves)) };
  }
  const [pair] =
    size === 3
      ? [1, 2, 3].flatMap((turns) => solvedBy("f2l", [rotation(3, "U", turns), ...moves]) ?? [])
      : [];
  return pair ? { kind: "other-slot", case: pair } : { kind: "breaks" };
}
