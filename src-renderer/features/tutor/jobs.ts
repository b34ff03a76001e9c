import type { JobContext } from "../../app/jobs/job";
import type { Move } from "../../core/cube/move";
import { type State, sizeOf } from "../../core/cube/state";
import { methodFor } from "../../core/methods";
import { NEAR, shortestWithin } from "../../core/search/short";
import { advise } from "../../core/teaching/advise";
import type { Assignment, Following } from "../../core/teaching/following";
import type { MethodChoice, SolveOptions } from "../../core/teaching/method";
import type { Solution } from "../../core/teaching/solution";
import type { Situation } from "../../core/teaching/under-way";

export function solution({
  method,
  state,
  options,
}: {
  method: MethodChoice;
  state: State;
  options: SolveOptions;
}): Solution {
  return methodFor(method).solve(state, options);
}

export function advice({
  method,
  situation,
  assignment,
}: {
  method: MethodChoice;
  situation: Situation;
  assignment: Assignment;
}): Following {
  return advise(methodFor(method), situation, assignment);
}

export async function nearby(state: State, { tables }: JobContext): Promise<readonly Move[] | undefined> {
  // Half of all 2×2s are within eight moves, which is nothing to remark on.
  return shortestWithin(state, await tables.load(sizeOf(state)), sizeOf(state) === 2 ? NEAR / 2 : NEAR);
}
