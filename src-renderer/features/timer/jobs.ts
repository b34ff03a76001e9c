import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { compareSteps, type StepComparison } from "../../core/solver/seven-step/comparison";
import { stepSplits } from "../../core/solver/seven-step/progress";
import { solveSeven } from "../../core/solver/seven-step/solve";

/** Each step of a 3×3 solved by the seven steps, beside the tutor's solve of the same scramble. */
export function compare(solve: {
  start: State;
  moves: Move[];
  times: number[];
}): StepComparison[] | undefined {
  const { start, moves, times } = solve;
  const splits = stepSplits(start, moves);
  return splits && compareSteps(moves, times, splits, solveSeven(start, { firstColour: splits.firstColour }));
}
