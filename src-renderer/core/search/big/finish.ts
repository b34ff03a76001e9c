import { type Cubies, parityOf, toCubies } from "../../cube/cubies";
import { withoutRotations } from "../../cube/hold";
import { asThreeByThree } from "../../cube/lens";
import { type Move, simplify } from "../../cube/move";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { flipParity, halfOf, swapParity } from "../../methods/reduction/algorithms";
import { reduce } from "../../methods/reduction/reduce";
import { notationOf } from "../../teaching/card";
import { type ShortOptions, solveThreeByThree } from "../two-phase/solve";
import type { Tables } from "../two-phase/tables";

/** A reduced cube as the 3×3 that it turns like. */
function cubiesOf(state: State): Cubies {
  return toCubies(asThreeByThree(state));
}

/** Completes moves that reduce a cube to a solution, with no rotations. */
export function finish(
  state: State,
  reduction: readonly Move[],
  tables: Tables,
  options: ShortOptions,
): Move[] {
  // One more move is not worth waiting for.
  const patienceMs = 0;
  const ending = solveThreeByThree(cubiesOf(applyMoves(state, reduction)), tables, options, patienceMs);
  if (!ending) throw new Error(`Not a solvable cube: ${state}`);
  return simplify(withoutRotations(sizeOf(state), [...reduction, ...ending.moves]));
}

/** The lesson's reduction, with both parities mended. It is long, but it is quick and cannot fail. */
export function reduceByHand(state: State): Move[] {
  const size = sizeOf(state);
  const moves = [...reduce(state).moves];
  const { flips } = cubiesOf(applyMoves(state, moves));
  if (flips.filter(Boolean).length % 2 === 1)
    moves.push(...algorithm(notationOf(flipParity(size, halfOf(size))), size));
  const { corners, edges } = cubiesOf(applyMoves(state, moves));
  if (parityOf(corners) !== parityOf(edges)) moves.push(...algorithm(notationOf(swapParity(size)), size));
  return moves;
}
