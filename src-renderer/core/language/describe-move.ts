import { AXIS_OF } from "../cube/face";
import { isRotation, type Move, spinOf } from "../cube/move";
import { faceNames } from "./cube-words";
import * as moveWords from "./moves";
import type { Text } from "./text";

function layersOf(size: number, move: Move): Text {
  const { face, first, last } = move;
  if (isRotation(size, move)) return moveWords.wholeCube;
  if (last === 1) return moveWords.outerLayers[face];
  if (first === 1) return moveWords.outerBlock(faceNames[face], last);
  if (size === 3) return moveWords.middleLayers[AXIS_OF[face]];
  return moveWords.innerLayers(faceNames[face], first, last);
}

/** Any move, for someone who knows no notation and looks at the front. */
export function describeMove(size: number, move: Move): Text {
  const axis = AXIS_OF[move.face];
  const layers = layersOf(size, move);
  if (move.turns === 2)
    return moveWords.turn(
      layers,
      isRotation(size, move) ? moveWords.wholeHalfTurns[axis] : moveWords.halfTurn,
    );
  const quarter = moveWords.turn(layers, moveWords.quarterTurns[axis][spinOf(move) < 0 ? 0 : 1]);
  return move.face === "B" ? moveWords.seenFromFront(quarter) : quarter;
}
