import { type Cubies, parityOf, toCubies } from "../../cube/cubies";
import { withoutRotations } from "../../cube/hold";
import { asThreeByThree } from "../../cube/lens";
import { type Move, simplify } from "../../cube/move";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { flipParity, halfOf, swapParity } from "../../methods/reduction/algorithms";
import { reduce } from "../../methods/reduction/reduce";
import { notationOf } from "../../teaching/card";
import { BothPhases } from "../two-phase/both-phases";
import { PreMoves } from "../two-phase/pre-moves";
import { tryPreMoved } from "../two-phase/search";
import { GODS_NUMBER } from "../two-phase/solve";
import { plainStarts } from "../two-phase/starts";
import type { Tables } from "../two-phase/tables";
import { Candidate } from "./candidate";

/** A reduced cube as the 3×3 that it turns like. */
function cubiesOf(state: State): Cubies {
  return toCubies(asThreeByThree(state));
}

/**
 * Completes one of the reductions, which come shortest first, to a solution with no rotations. Their
 * 3×3s share one two-phase search, which deepens by the length of the whole: a lucky short first
 * phase in any of them is tried before the many long ones of the others. It goes on until `isLate`.
 */
export function finish(reductions: readonly Candidate[], tables: Tables, isLate: () => boolean): Move[] {
  let best: Move[] | undefined;
  // For a few positions 20 moves are very hard to find.
  let limit = reductions[0].length + GODS_NUMBER + 1;
  const shouldStop = (): boolean => best !== undefined && isLate();
  const endings = reductions.map((reduction) => {
    const found = (moves: readonly Move[]): void => {
      best = [...reduction.moves, ...moves];
      limit = reduction.length + moves.length - 1;
    };
    const phases = new BothPhases(tables, limit, { found, shouldStop });
    const starts = plainStarts(tables, cubiesOf(reduction.state));
    return { before: reduction.length, phases, starts, preMoves: new PreMoves(tables, phases) };
  });
  for (let length = reductions[0].length; length <= limit && !shouldStop(); length++) {
    for (const { before, phases, starts, preMoves } of endings) {
      if (before > length || shouldStop()) break;
      phases.limit = limit - before;
      for (const start of starts) phases.tryFrom(start, length - before);
      tryPreMoved(preMoves, starts, length - before);
    }
  }
  const { state } = reductions[0];
  if (!best) throw new Error(`Not a solvable cube: ${state}`);
  return simplify(withoutRotations(sizeOf(state), best));
}

/** The lesson's reduction, with both parities mended. It is long, but it is quick and cannot fail. */
export function reduceByHand(state: State): Candidate {
  const size = sizeOf(state);
  const moves = [...reduce(state).moves];
  const { flips } = cubiesOf(applyMoves(state, moves));
  if (flips.filter(Boolean).length % 2 === 1)
    moves.push(...algorithm(notationOf(flipParity(size, halfOf(size))), size));
  const { corners, edges } = cubiesOf(applyMoves(state, moves));
  if (parityOf(corners) !== parityOf(edges)) moves.push(...algorithm(notationOf(swapParity(size)), size));
  return new Candidate(state, moves, moves.length);
}
