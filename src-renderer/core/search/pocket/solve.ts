import { CORNERS, type Cubies, piecesIn, SOLVED_CUBIES } from "../../cube/cubies";
import { type Face, OPPOSITE } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { renameLetters } from "../../cube/letters";
import { faceMove, type Move } from "../../cube/move";
import type { State } from "../../cube/state";
import { type Coordinate, orderRank, TWIST } from "../two-phase/coordinates";
import { type Exploration, explore } from "../two-phase/move-table";

/** No 2×2 needs more moves. */
export const POCKET_DIAMETER = 11;

/** A 2×2 has no centres. Its DBL corner stands in for them, and only the faces away from it turn. */
const ANCHOR = 6;
const MOVES = (["U", "R", "F"] as const).flatMap((face) =>
  ([1, 2, 3] as const).map((turns) => faceMove(face, turns)),
);

const ORDER: Coordinate = { size: 5040, of: ({ corners }) => orderRank(corners.toSpliced(ANCHOR, 1)) };

let explored: { readonly order: Exploration; readonly twist: Exploration } | undefined;

/** The corners, with the colours renamed so that the anchor is already solved. */
function anchoredCubies(state: State): Cubies {
  const names: Record<string, Face> = {};
  slotFacelets(2, CORNERS[ANCHOR]).forEach((facelet, side) => {
    const [letter, face] = [state[facelet] as Face, CORNERS[ANCHOR][side]];
    names[letter] = face;
    names[OPPOSITE[letter]] = OPPOSITE[face];
  });
  const pieces = piecesIn(renameLetters(state, names), CORNERS);
  return {
    ...SOLVED_CUBIES,
    corners: pieces.map((piece) => piece.home),
    twists: pieces.map((piece) => piece.orientation),
  };
}

/** Exactly `left` moves that solve the cube. Neither coordinate alone may need more than are left. */
function descend(
  orders: Exploration,
  twists: Exploration,
  order: number,
  twist: number,
  left: number,
  lastFace?: Face,
): Move[] | undefined {
  if (left === 0) return [];
  for (let index = 0; index < MOVES.length; index++) {
    const move = MOVES[index];
    if (move.face === lastFace) continue;
    const nextOrder = orders.moveTable[order * MOVES.length + index];
    const nextTwist = twists.moveTable[twist * MOVES.length + index];
    if (orders.distances[nextOrder] >= left || twists.distances[nextTwist] >= left) continue;
    const rest = descend(orders, twists, nextOrder, nextTwist, left - 1, move.face);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

/** A shortest solution of a 2×2, however it is held, if `limit` moves are enough. */
export function solvePocket(state: State, limit: number): Move[] | undefined {
  explored ??= { order: explore(ORDER, MOVES), twist: explore(TWIST, MOVES) };
  const cubies = anchoredCubies(state);
  const [order, twist] = [ORDER.of(cubies), TWIST.of(cubies)];
  const bound = Math.max(explored.order.distances[order], explored.twist.distances[twist]);
  for (let length = bound; length <= limit; length++) {
    const moves = descend(explored.order, explored.twist, order, twist, length);
    if (moves) return moves;
  }
  return undefined;
}
