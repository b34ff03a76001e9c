import type { Face } from "../../cube/face";
import type { StepId } from "../../teaching/solution";
import type { Moment } from "./moments";

/** A solve seen as one method's steps. */
export interface Stages {
  readonly firstColour: Face;
  readonly steps: readonly StepId[];
  /** When each step was done. An unfinished solve has fewer ends than steps. */
  readonly ends: readonly Moment[];
}

/**
 * Every solve passes through every method's steps by its end, so what counts is how it does.
 * `clear`: no other method looks so. `likely`: unless the player usually solves another way that is
 * `possible`, as after a fumble or by luck.
 */
export type Fit = "clear" | "likely" | "possible" | "none";

export interface Candidate extends Stages {
  readonly fit: Fit;
}

export type Goal = (moment: Moment) => boolean;

/** When each goal is first met after the one before. Algorithms break earlier steps for a while. */
export function inTurn(moments: readonly Moment[], goals: readonly Goal[], since = moments[0]): Moment[] {
  const ends: Moment[] = [];
  for (let index = moments.indexOf(since); index < moments.length && ends.length < goals.length; index++) {
    while (goals[ends.length]?.(moments[index])) ends.push(moments[index]);
  }
  return ends;
}

/** The one that got furthest, and of those the one that got there soonest. */
export function furthest<Each extends Stages>(candidates: readonly Each[]): Each {
  const lateness = ({ ends }: Stages): number => ends.reduce((sum, { end }) => sum + end, 0);
  return candidates.toSorted((a, b) => b.ends.length - a.ends.length || lateness(a) - lateness(b))[0];
}

/** The layer turns from one moment to another. What never came is endlessly far off. */
export function turnsBetween(from: Moment | undefined, to: Moment | undefined): number {
  if (!from) return Number.NEGATIVE_INFINITY;
  return to ? to.turns - from.turns : Number.POSITIVE_INFINITY;
}

/** No algorithm of the middle or last layer is shorter. */
export const SHORTEST_ALGORITHM = 6;
