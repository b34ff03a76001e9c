import { fromCubies, randomCubies } from "../cube/cubies";
import { AXIS_OF, FACES, SIGN_OF } from "../cube/face";
import { invertMoves, layerMove, type Move } from "../cube/move";
import { type Random, randomBelow } from "../cube/random";
import type { Size } from "../cube/state";
import { solveShort } from "./short";
import type { TableSource } from "./short-tables";

/** Competitions refuse a position that fewer moves solve. */
const FEWEST_MOVES = { 2: 4, 3: 2 } as const;

/** Larger cubes get this many random moves. */
const LENGTHS = { 4: 44, 5: 60, 6: 80, 7: 100 } as const;

function randomState(size: 2 | 3, random: Random, tables: TableSource): Move[] {
  for (;;) {
    // With a clock that stands still, the solution depends on the position alone.
    const { moves } = solveShort(fromCubies(randomCubies(random), size), tables, { now: () => 0 });
    if (moves.length >= FEWEST_MOVES[size]) return invertMoves(moves);
  }
}

/** The outer blocks up to the middle. Of two halves only one turns: the other would do the same. */
function blocksOf(size: number): Move[] {
  return FACES.flatMap((face) => {
    const deepest = Math.floor((SIGN_OF[face] > 0 ? size : size - 1) / 2);
    return Array.from({ length: deepest }, (_, index) => layerMove(size, face, 1, index + 1, 1));
  });
}

function randomMoves(size: keyof typeof LENGTHS, random: Random): Move[] {
  const blocks = blocksOf(size);
  // Parallel turns commute, so a block rests until another axis has turned.
  let resting: Move[] = [];
  return Array.from({ length: LENGTHS[size] }, () => {
    const choices = blocks.filter((block) => !resting.includes(block));
    const block = choices[randomBelow(random, choices.length)];
    resting = [...resting.filter(({ face }) => AXIS_OF[face] === AXIS_OF[block.face]), block];
    return layerMove(size, block.face, block.first, block.last, 1 + randomBelow(random, 3));
  });
}

/** A scramble as in competitions, determined by `random` alone. Only a 3×3 calls `tables`. */
export function scramble(size: Size, random: Random, tables: TableSource): Move[] {
  return size === 2 || size === 3 ? randomState(size, random, tables) : randomMoves(size, random);
}
