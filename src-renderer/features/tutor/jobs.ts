import type { JobContext } from "../../app/jobs/job";
import type { Face } from "../../core/cube/face";
import type { Move } from "../../core/cube/move";
import { type State, sizeOf } from "../../core/cube/state";
import { practiceState } from "../../core/solver/seven-step/practice";
import type { Lesson, StepNumber } from "../../core/solver/seven-step/solution";
import { solveSeven, solveSevenShort } from "../../core/solver/seven-step/solve";
import { NEAR, shortestWithin } from "../../core/solver/short";

export function practice(
  input: { step: StepNumber; firstColour: Face; size: 2 | 3 },
  { random }: JobContext,
): State {
  return practiceState(input.step, input.firstColour, random, input.size);
}

export function lesson(input: { state: State; firstColour?: Face; shortened: boolean }): Lesson {
  return (input.shortened ? solveSevenShort : solveSeven)(input.state, { firstColour: input.firstColour });
}

export async function nearby(state: State, { tables }: JobContext): Promise<readonly Move[] | undefined> {
  // Half of all 2×2s are within eight moves, which is nothing to remark on.
  return shortestWithin(state, await tables.load(sizeOf(state)), sizeOf(state) === 2 ? NEAR / 2 : NEAR);
}
