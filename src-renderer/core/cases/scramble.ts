import { FACES, type Face } from "../cube/face";
import { faceMove, invertMoves, type Move, simplify, type Turns } from "../cube/move";
import { type Random, randomBelow } from "../cube/random";
import { applyMoves, type State, sizeOf } from "../cube/state";
import { solveShort } from "../search/short";
import type { ShortTables } from "../search/short-tables";

/** Any shorter, and it could be read backwards. */
const FEWEST_MOVES = { 2: 9, 3: 13 } as const;
const POCKET_FACES: readonly Face[] = ["R", "U", "F"];

/**
 * A scramble for a 2×2 or 3×3 that does not give its solution away. It goes by way of a cube some random turns
 * off, so it is neither an algorithm backwards nor the same twice.
 */
export function hiddenScramble(state: State, random: Random, tables: ShortTables): Move[] {
  const size = sizeOf(state) === 2 ? 2 : 3;
  const faces = size === 2 ? POCKET_FACES : FACES;
  const randomTurn = (): Move =>
    faceMove(faces[randomBelow(random, faces.length)], (1 + randomBelow(random, 3)) as Turns);
  for (let tries = 0; ; tries++) {
    const detour = simplify(Array.from({ length: 2 + Math.floor(tries / 2) }, randomTurn));
    const { moves } = solveShort(applyMoves(state, detour), tables, { now: () => 0 });
    const scramble = invertMoves([...detour, ...moves]);
    const isWhole = detour.length > 1 && simplify(scramble).length === scramble.length;
    if (isWhole && scramble.length >= FEWEST_MOVES[size]) return scramble;
  }
}
