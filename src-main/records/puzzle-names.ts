import type { Puzzle } from "../../src-renderer/core/timer/puzzle";

/** csTimer's scramble type for each event whose WCA id it does not use. */
const CSTIMER_TYPES: ReadonlyMap<Puzzle, string> = new Map([
  ["222", "222so"],
  ["444", "444wca"],
  ["555", "555wca"],
  ["666", "666wca"],
  ["777", "777wca"],
  ["333bf", "333ni"],
  ["444bf", "444bld"],
  ["555bf", "555bld"],
  ["333mbf", "r3ni"],
  ["clock", "clkwca"],
  ["minx", "mgmp"],
  ["pyram", "pyrso"],
  ["skewb", "skbso"],
  ["sq1", "sqrs"],
]);

const BY_OTHER_NAME: ReadonlyMap<string, Puzzle> = new Map([
  ...[...CSTIMER_TYPES].map(([puzzle, type]) => [type, puzzle] as const),
  ["mega", "minx"],
  ["pyra", "pyram"],
  ["333bl", "333bf"],
]);

/** The puzzle that another timer, or our CSV's `3x3`, means. */
export function puzzleNamed(name: string): Puzzle {
  // A spreadsheet takes 333 for a number.
  const plain = name
    .normalize("NFKC")
    .trim()
    .replace(/^(\d+)[.,]0+$/, "$1");
  const cube = /^([2-7])[x×]\1$/i.exec(plain);
  return cube ? cube[1].repeat(3) : (BY_OTHER_NAME.get(plain) ?? plain);
}

export function csTimerType(puzzle: Puzzle): string {
  return CSTIMER_TYPES.get(puzzle) ?? puzzle;
}
