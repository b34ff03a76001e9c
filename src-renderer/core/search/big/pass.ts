import type { Move } from "../../cube/move";
import type { State } from "../../cube/state";
import { advance, Candidate } from "./candidate";
import { type Pace, WIDEST } from "./pace";
import type { Plan, Step } from "./plans";

/** A beam that gets lost tries again, this many times as wide, and however late it is. */
const WIDENINGS = [1, 2, 6];

function takeStep(candidates: readonly Candidate[], step: Step, pace: Pace): Candidate[] {
  for (const widening of WIDENINGS) {
    const width = Math.min(WIDEST, widening * pace.widthFor(step));
    const onward = advance(candidates, step, width, () => pace.isLate() && widening === 1);
    if (onward.length === 0) continue;
    pace.searched?.(step, width);
    return onward;
  }
  return [];
}

/** Takes a cube once through a plan, after some rotations. Gives the shortest reductions, or none if a step stays lost. */
export function reduceByPlan(
  state: State,
  plan: Plan,
  pace: Pace,
  rotations: readonly Move[] = [],
): Move[][] {
  let candidates = [new Candidate(state, rotations)];
  for (const step of plan) {
    candidates = takeStep(candidates, step, pace);
    if (candidates.length === 0) return [];
  }
  const shortest = candidates.filter(({ length }) => length === candidates[0].length);
  return [...new Map(shortest.map((candidate) => [candidate.state, candidate.moves])).values()];
}
