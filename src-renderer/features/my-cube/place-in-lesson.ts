import type { Part, Solution, SolvedStep } from "../../core/teaching/solution";

export interface PlaceInLesson {
  readonly step: SolvedStep;
  readonly part: Part;
  /** How many of the part's moves come before this one. */
  readonly played: number;
}

export function placeInLesson({ steps }: Solution, index: number): PlaceInLesson | undefined {
  let played = index;
  for (const step of steps) {
    for (const part of step.parts) {
      if (played < part.moves.length) return { step, part, played };
      played -= part.moves.length;
    }
  }
  return undefined;
}
