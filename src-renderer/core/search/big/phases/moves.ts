// Each phase ends where fewer kinds of move are enough, and the next one uses only those.
import { FACES, type Face, SIGN_OF } from "../../../cube/face";
import { layerMove, type Move } from "../../../cube/move";

/**
 * Every turn of an outer block. Of two halves only one turns: the other would do the same. Seeded
 * scrambles depend on the order.
 */
export function allMoves(size: number): Move[] {
  return FACES.flatMap((face) => {
    const deepest = Math.floor((SIGN_OF[face] > 0 ? size : size - 1) / 2);
    return Array.from({ length: deepest }, (_, index) => index + 1).flatMap((depth) =>
      [1, 2, 3].map((turns) => layerMove(size, face, 1, depth, turns)),
    );
  });
}

export type Rule = (move: Move) => boolean;

const isHalf: Rule = (move) => move.turns === 2;
const isOn = (move: Move, ...faces: Face[]): boolean => faces.includes(move.face);

export const anyMove: Rule = () => true;
export const isOuter: Rule = (move) => move.last === 1;
/** The front and back centres stay on those two faces. */
export const keepsOneAxis: Rule = (move) => isOuter(move) || isHalf(move) || isOn(move, "F", "B");
/** All centres stay on their own face or the opposite one. */
export const keepsAxes: Rule = (move) => isOuter(move) || isHalf(move);
/** Besides, high wings stay high. */
export const keepsSides: Rule = (move) => isHalf(move) || (isOuter(move) && !isOn(move, "F", "B"));
/** Besides, the four edges of the middle layer stay in it, and whole. */
export const keepsMiddleLayer: Rule = (move) => (isOn(move, "U", "D") ? isOuter(move) : isHalf(move));
