import type { JobContext } from "../../app/jobs/job";
import { toCubies } from "../../core/cube/cubies";
import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { differenceOf } from "../../core/search/pattern";
import { solveThreeByThree } from "../../core/search/two-phase/solve";

/** Turns of faces that lead from one upright state to another. */
export async function way(
  { from, to }: { from: State; to: State },
  { tables }: JobContext,
): Promise<readonly Move[] | undefined> {
  const difference = differenceOf(from, to);
  const { twoPhase } = await tables.load(3);
  return difference && solveThreeByThree(toCubies(difference.state), twoPhase, { now: Date.now })?.moves;
}
