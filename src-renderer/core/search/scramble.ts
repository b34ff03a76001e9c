import { fromCubies, randomCubies } from "../cube/cubies";
import { AXIS_OF } from "../cube/face";
import { invertMoves, layerMove, type Move } from "../cube/move";
import { type Random, randomBelow } from "../cube/random";
import type { Size } from "../cube/state";
import { allMoves } from "./big/phases/moves";
import { randomStateScramble } from "./big/random-state";
import { solveShort } from "./short";
import type { ShortTables } from "./short-tables";

/** Competitions refuse a position that fewer moves solve. */
const FEWEST_MOVES = { 2: 4, 3: 2 } as const;

/** Larger cubes get this many random moves. */
const LENGTHS = { 4: 44, 5: 60, 6: 80, 7: 100 } as const;

function randomState(size: 2 | 3, random: Random, tables: ShortTables): Move[] {
  for (;;) {
    // With a clock that stands still, the solution depends on the position alone.
    const { moves } = solveShort(fromCubies(randomCubies(random), size), tables, { now: () => 0 });
    if (moves.length >= FEWEST_MOVES[size]) return invertMoves(moves);
  }
}

function randomMoves(size: keyof typeof LENGTHS, random: Random): Move[] {
  const blocks = allMoves(size).filter((move) => move.turns === 1);
  // Parallel turns commute, so a block rests until another axis has turned.
  let resting: Move[] = [];
  return Array.from({ length: LENGTHS[size] }, () => {
    const choices = blocks.filter((block) => !resting.includes(block));
    const block = choices[randomBelow(random, choices.length)];
    resting = [...resting.filter(({ face }) => AXIS_OF[face] === AXIS_OF[block.face]), block];
    return layerMove(size, block.face, block.first, block.last, 1 + randomBelow(random, 3));
  });
}

/** A scramble that is ready at once, determined by `random` alone. Only a 3×3 needs its tables. */
export function scramble(size: Size, random: Random, tables: ShortTables): Move[] {
  return size === 2 || size === 3 ? randomState(size, random, tables) : randomMoves(size, random);
}

/** The largest cube that competitions scramble to a random position, and so the largest that needs tables. */
export const LARGEST_RANDOM_STATE = 4;

/** A scramble as in competitions. It differs from `scramble` on the 4×4, where it takes some tenths of a second. */
export function competitionScramble(size: Size, random: Random, tables: ShortTables): Move[] {
  return size === 4 ? randomStateScramble(random, tables.big(size)) : scramble(size, random, tables);
}
