import { SIZES, type Size } from "../cube/state";

/** The WCA's id of an event, such as `333` or `pyram`; for anything else, what another timer called it. */
export type Puzzle = string;

/** The events that can be timed with a scramble of ours. */
export const CUBE_EVENTS = [...SIZES.map(cubePuzzle), "333oh", "333bf", "444bf", "555bf"] as const;

export function cubePuzzle(size: Size): Puzzle {
  return String(size).repeat(3);
}

/** The cube that an event is done on, where it is one cube that we have. */
export function sizeOfPuzzle(puzzle: Puzzle): Size | undefined {
  const match = /^([2-7])\1\1(?:oh|bf|fm|ft)?$/.exec(puzzle);
  return match ? (Number(match[1]) as Size) : undefined;
}

/** The WCA ranks these by the mean of 3, and the rest by the average of 5. */
export function isRankedByMean(puzzle: Puzzle): boolean {
  return ["666", "777", "333fm", "444bf", "555bf"].includes(puzzle);
}

/** Memorising is part of a blindfolded solve's time. */
export function hasInspection(puzzle: Puzzle): boolean {
  return !puzzle.endsWith("bf");
}
