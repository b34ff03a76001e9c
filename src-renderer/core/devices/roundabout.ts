import type { Cubies } from "../cube/cubies";
import { AXIS_OF } from "../cube/face";
import type { Move } from "../cube/move";
import { BothPhases } from "../search/two-phase/both-phases";
import { plainStarts } from "../search/two-phase/starts";
import type { Tables } from "../search/two-phase/tables";

const SHORTEST = 10;
const LONGEST = 20;

/** Another solution than the `plain` one, too long to see through and ending otherwise, so that a puzzle is not given away. */
export function roundabout(tables: Tables, cubies: Cubies, plain: readonly Move[]): readonly Move[] {
  const lastAxis = (moves: readonly Move[]): number => AXIS_OF[moves[moves.length - 1].face];
  if (plain.length === 0 || plain.length >= SHORTEST + 4) return plain;
  let way: readonly Move[] | undefined;
  const phases: BothPhases = new BothPhases(tables, LONGEST, {
    found(moves) {
      const sharesStart = moves.length > 0 && AXIS_OF[moves[0].face] === AXIS_OF[plain[0].face];
      if (moves.length >= SHORTEST && !sharesStart && lastAxis(moves) !== lastAxis(plain)) way = moves;
      phases.limit = LONGEST;
    },
    shouldStop: () => way !== undefined,
  });
  const starts = plainStarts(tables, cubies);
  for (let length = 0; !way && length <= LONGEST; length++) {
    for (const start of starts) if (!way) phases.tryFrom(start, length);
  }
  return way ?? plain;
}
