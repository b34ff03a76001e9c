import type { Move } from "../../cube/move";
import type { State } from "../../cube/state";
import { advance, Candidate } from "./candidate";
import { type Pace, WIDEST } from "./pace";
import type { Plan, Step } from "./plans";

/** A beam that gets lost tries again, this many times as wide, and however late it is. */
const WIDENINGS = [1, 2, 6];
/** More are not worth preparing for the 3×3's search. */
const MOST_REDUCTIONS = 40;

function takeStep(candidates: readonly Candidate[], step: Step, pace: Pace, mostWays: number): Candidate[] {
  for (const widening of WIDENINGS) {
    const width = Math.min(WIDEST, widening * pace.widthFor(step));
    const onward = advance(candidates, step, {
      width,
      mostWays,
      isLate: () => pace.isLate() && widening === 1,
    });
    if (onward.length === 0) continue;
    pace.searched?.(step, width);
    return onward;
  }
  return [];
}

/** Takes a cube once through a plan, after some rotations. Gives the reductions, shortest first, or none if a step stays lost. */
export function reduceByPlan(
  state: State,
  plan: Plan,
  pace: Pace,
  rotations: readonly Move[] = [],
): Candidate[] {
  let candidates = [new Candidate(state, rotations)];
  for (const step of plan) {
    candidates = takeStep(candidates, step, pace, step === plan.at(-1) ? MOST_REDUCTIONS : Infinity);
    if (candidates.length === 0) return [];
  }
  // The last to be set stays, and that is the shortest way to its cube.
  const distinct = new Map(candidates.toReversed().map((candidate) => [candidate.state, candidate]));
  return [...distinct.values()].sort((a, b) => a.length - b.length);
}
