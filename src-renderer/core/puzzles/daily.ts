// The cube of the day follows from the date alone.
import { type Random, seededRandom } from "../cube/random";
import { type Day, dayNumber, weekdayOf } from "../day";
import { deal } from "./deal";
import type { Kind, Puzzle } from "./puzzle";

/** From Monday on, it grows harder. */
const WEEK: readonly (readonly [Kind, par: number])[] = [
  ["cube", 3],
  ["pocket", 3],
  ["cross", 4],
  ["halfTurns", 4],
  ["big", 4],
  ["twoFaces", 5],
  ["cube", 5],
];

export function dailyPuzzle(day: Day): Puzzle {
  return deal(...WEEK[weekdayOf(day)], seededRandom(dayNumber(day), 1));
}

/** Chooses the position of the day's whole scramble. */
export function dailyRandom(day: Day): Random {
  return seededRandom(dayNumber(day), 2);
}
