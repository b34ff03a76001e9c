import type { JobContext } from "../../app/jobs/job";
import type { Face } from "../../core/cube/face";
import { layerMove, type Move } from "../../core/cube/move";
import { formatMoves } from "../../core/cube/notation";
import { type Random, randomBelow } from "../../core/cube/random";
import type { Size } from "../../core/cube/state";
import { competitionScramble, LARGEST_RANDOM_STATE } from "../../core/search/scramble";

/** A 4×4 has more positions than a seeded source has states. */
const random: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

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
function randomOrientation(size: Size): Move[] {
  const depth = size % 2 === 1 ? (size + 1) / 2 : size;
  const turns = [TO_TOP[randomBelow(random, TO_TOP.length)], ["U", randomBelow(random, 4)] as const];
  return turns.flatMap(([face, count]) => (count > 0 ? layerMove(size, face, 1, depth, count) : []));
}

export async function scramble(
  { size, isBlindfolded }: { size: Size; isBlindfolded: boolean },
  { tables }: JobContext,
): Promise<string> {
  const moves = competitionScramble(size, random, await tables.load(size <= LARGEST_RANDOM_STATE ? size : 2));
  return formatMoves(size, isBlindfolded ? [...moves, ...randomOrientation(size)] : moves);
}
