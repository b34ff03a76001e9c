import type { Face } from "../cube/face";
import { layerMove, type Move } from "../cube/move";
import { formatMoves } from "../cube/notation";
import { type Random, randomBelow } from "../cube/random";
import type { Size } from "../cube/state";
import { competitionScramble, LARGEST_RANDOM_STATE } from "../search/scramble";
import type { ShortTables } from "../search/short-tables";
import type { TimedEvent } from "./events";
import { libraryScramble } from "./library-scramble";

/** The turns that bring each face to the top, and then each side to the front. */
const TO_TOP: readonly (readonly [Face, number])[] = [
  ["R", 0],
  ["R", 1],
  ["R", 2],
  ["R", 3],
  ["F", 1],
  ["F", 3],
];

/** A blindfolded cuber must not know how the cube lies, so the scramble ends by moving its centres. */
function randomOrientation(size: Size, random: Random): Move[] {
  const depth = size % 2 === 1 ? (size + 1) / 2 : size;
  const turns = [TO_TOP[randomBelow(random, TO_TOP.length)], ["U", randomBelow(random, 4)] as const];
  return turns.flatMap(([face, count]) => (count > 0 ? layerMove(size, face, 1, depth, count) : []));
}

/** One puzzle's scramble; multi-blind needs one for each cube. The library takes no `random`. */
export async function eventScramble(
  { id, scramble, size = 3 }: TimedEvent,
  random: Random,
  tablesFor: (size: Size) => Promise<ShortTables>,
): Promise<string> {
  if (scramble === "library") return libraryScramble(id);
  // Random moves need no tables, and neither does a 2×2.
  const moves = competitionScramble(size, random, await tablesFor(size <= LARGEST_RANDOM_STATE ? size : 2));
  return formatMoves(
    size,
    scramble === "blindfolded" ? [...moves, ...randomOrientation(size, random)] : moves,
  );
}
