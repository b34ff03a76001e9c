import type { Face } from "../cube/face";
import type { StepId } from "../teaching/solution";

/** A solve seen as one method's steps. */
export interface Stages {
  readonly firstColour: Face;
  readonly steps: readonly StepId[];
  /** How many moves had been made when each step was done. An unfinished solve has fewer ends than steps. */
  readonly ends: readonly number[];
}

/** The colour that got furthest, and of those the one that got there soonest. */
export function furthest(candidates: readonly Stages[]): Stages {
  const lateness = ({ ends }: Stages): number => ends.reduce((sum, end) => sum + end, 0);
  return candidates.toSorted((a, b) => b.ends.length - a.ends.length || lateness(a) - lateness(b))[0];
}
