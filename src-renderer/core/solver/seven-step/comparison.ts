import { lengthOf, type Move, simplify } from "../../cube/move";
import type { Splits } from "./progress";
import type { Lesson, StepNumber } from "./solution";

export interface StepComparison {
  readonly step: StepNumber;
  readonly ms: number;
  readonly moves: number;
  readonly tutorMoves: number;
}

/** Two quarter turns count as the half turn that the tutor would make. `times` holds each move's. */
export function compareSteps(
  moves: readonly Move[],
  times: readonly number[],
  { ends }: Splits,
  lesson: Lesson,
): StepComparison[] {
  return lesson.steps.map(({ step, moves: taught }, index) => {
    const [from, to] = [ends[index - 1] ?? 0, ends[index]];
    const ms = (times[to - 1] ?? 0) - (times[from - 1] ?? 0);
    return { step, ms, moves: lengthOf(3, simplify(moves.slice(from, to))), tutorMoves: lengthOf(3, taught) };
  });
}

/** The step that took most time beyond what the tutor's moves would take at the player's own pace. */
export function weakestStep(steps: readonly StepComparison[]): StepNumber {
  const total = (field: "ms" | "moves"): number => steps.reduce((sum, step) => sum + step[field], 0);
  const pace = total("ms") / Math.max(1, total("moves"));
  const timeLost = ({ ms, tutorMoves }: StepComparison): number => ms - tutorMoves * pace;
  return steps.reduce((worst, step) =>
    step.moves > 0 && (worst.moves === 0 || timeLost(step) > timeLost(worst)) ? step : worst,
  ).step;
}
