import { type EventId, eventOf } from "../../../src-renderer/core/timer/events";

const OTHER_NOTATIONS: readonly (readonly [EventId, RegExp])[] = [
  ["sq1", /\(-?\d, ?-?\d\)/],
  ["clock", /ALL\d[+-]/],
  ["minx", /R(?:\+\+|--)/],
  ["333mbf", /^1\) /],
];
const CUBE_MOVE = /^3?[URFDLB]w?[2']?$/;

/** The puzzles whose competition scrambles look like this one, likeliest first; none where it tells nothing. */
function puzzlesScrambledBy(scramble: string): readonly EventId[] {
  const other = OTHER_NOTATIONS.find(([, pattern]) => pattern.test(scramble));
  if (other) return [other[0]];
  const moves = scramble.split(/\s+/);
  const { length } = moves;
  if (length < 7) return [];
  if (moves.every((move) => /^[ULRBulrb]'?$/.test(move)) && scramble.includes("B"))
    return /[ulrb]/.test(scramble) ? ["pyram"] : ["skewb", "pyram"];
  if (!moves.every((move) => CUBE_MOVE.test(move))) return [];
  // A blindfolded scramble ends in up to two wide moves.
  const body = moves.slice(0, -2).join(" ");
  if (body.includes("3")) return /3[DLB]/.test(body) ? ["777", "666"] : ["666", "777"];
  if (body.includes("w")) return length < 55 ? ["444"] : ["555"];
  if (length <= 11 && !/[DLB]/.test(scramble)) return ["222"];
  return length >= 15 && length <= 30 ? ["333"] : [];
}

const KNOWN_BY_SHAPE = ["sq1", "clock", "minx", "333mbf", "pyram", "skewb"];

/** A solve's puzzle, where a file gives only its session's present one, or none at all. */
export function puzzleOfScramble(scramble: string, stated?: EventId): EventId | undefined {
  const fitting = puzzlesScrambledBy(scramble.trim());
  if (stated === undefined) return fitting[0];
  const { size } = eventOf(stated);
  // A trainer's scrambles look like any cube's.
  if (size === undefined && !KNOWN_BY_SHAPE.includes(stated)) return stated;
  const fits = fitting.some((puzzle) => puzzle === stated || (size && eventOf(puzzle).size === size));
  return fits ? stated : (fitting[0] ?? stated);
}

/** The puzzle that most of these scrambles are for. */
export function commonestPuzzle(scrambles: readonly string[], stated?: EventId): EventId | undefined {
  const counts = new Map<EventId, number>();
  for (const scramble of scrambles) {
    const puzzle = puzzleOfScramble(scramble, stated);
    if (puzzle) counts.set(puzzle, (counts.get(puzzle) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
