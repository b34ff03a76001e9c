import { rotationsDown } from "../cases/stages";
import type { Face } from "../cube/face";
import { HOME, invertHold, moveThrough, turnHold } from "../cube/hold";
import { isRotation } from "../cube/move";
import { applyMoves, solvedState } from "../cube/state";
import type { Reconstruction } from "./reconstruction";

/** A smart cube names its faces by their centres, however it is held. This is the solve with `bottom` underneath. */
export function upright(solve: Reconstruction, bottom: Face): Reconstruction {
  const { size, scramble, moves, times } = solve;
  if (size !== 3 || !times || moves.some((move) => isRotation(size, move))) return solve;
  const rotations = rotationsDown(applyMoves(solvedState(size), scramble), bottom) ?? [];
  const back = invertHold(rotations.reduce(turnHold, HOME));
  return {
    ...solve,
    moves: [...rotations, ...moves.map((move) => moveThrough(size, back, move))],
    times: [...rotations.map(() => 0), ...times],
  };
}
