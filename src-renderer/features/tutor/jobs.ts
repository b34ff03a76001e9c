import type { JobContext } from "../../app/jobs/job";
import type { Move } from "../../core/cube/move";
import { type State, sizeOf } from "../../core/cube/state";
import { methodOf } from "../../core/methods";
import { NEAR, shortestWithin } from "../../core/search/short";
import { advise } from "../../core/teaching/advise";
import type { Assignment, Following } from "../../core/teaching/following";
import type { SolveOptions } from "../../core/teaching/method";
import type { Solution } from "../../core/teaching/solution";
import type { Situation } from "../../core/teaching/under-way";

export function solution({ state, options }: { state: State; options: SolveOptions }): Solution {
  return methodOf(state).solve(state, options);
}

export function advice({
  situation,
  assignment,
}: {
  situation: Situation;
  assignment: Assignment;
}): Following {
  return advise(methodOf(situation.position), situation, assignment);
}

export async function nearby(state: State, { tables }: JobContext): Promise<readonly Move[] | undefined> {
  // Half of all 2×2s are within eight moves, which is nothing to remark on.
  return shortestWithin(state, await tables.load(sizeOf(state)), sizeOf(state) === 2 ? NEAR / 2 : NEAR);
}
