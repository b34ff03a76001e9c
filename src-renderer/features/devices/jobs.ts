import type { JobContext } from "../../app/jobs/job";
import { toCubies } from "../../core/cube/cubies";
import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { roundabout } from "../../core/devices/roundabout";
import { differenceOf } from "../../core/search/pattern";
import { solveThreeByThree } from "../../core/search/two-phase/solve";

/** Turns of faces that lead from one upright state to another. */
export async function way(
  { from, to, isDisguised }: { from: State; to: State; isDisguised: boolean },
  { tables }: JobContext,
): Promise<readonly Move[] | undefined> {
  const { twoPhase } = await tables.load(3);
  const difference = differenceOf(from, to);
  if (!difference) return undefined;
  const cubies = toCubies(difference.state);
  const plain = solveThreeByThree(cubies, twoPhase, { now: Date.now })?.moves;
  return plain && isDisguised ? roundabout(twoPhase, cubies, plain) : plain;
}
