import type { Palette } from "../cube/colour";
import type { Face } from "../cube/face";
import { faceletsOf, slotFacelets } from "../cube/geometry";
import { isRotation, type Move, sameLayers } from "../cube/move";
import { applyMove, type State, sizeOf } from "../cube/state";
import { colourName, pieceName } from "../language/cube-words";
import { describeMove } from "../language/describe-move";
import type { Text } from "../language/text";
import { slipText, turnText } from "./turn-words";

/** Nothing on a 2×2, or on a big cube whose centre is not built. */
function centreColour(state: State, face: Face): Face | undefined {
  const size = sizeOf(state);
  const reach = size % 2 === 1 ? 0 : (size - 3) / 2;
  const letters = faceletsOf(size)
    .filter(
      (facelet) => facelet.face === face && facelet.cubie.filter((at) => Math.abs(at) <= reach).length === 2,
    )
    .map(({ index }) => state[index] as Face);
  return new Set(letters).size === 1 ? letters[0] : undefined;
}

/** A move in words. A turn of the whole cube also says how it ends, which a real cube can be checked by. */
export function describeTurn(before: State, move: Move, palette: Palette): Text {
  const size = sizeOf(before);
  const words = describeMove(size, move);
  if (!isRotation(size, move)) return words;
  const after = applyMove(before, move);
  const top = centreColour(after, "U");
  const front = centreColour(after, "F");
  if (top && front)
    return turnText.endsWithCentres(words, colourName(palette[top]), colourName(palette[front]));
  const corner = slotFacelets(size, ["U", "F", "R"]).map((index) => after[index] as Face);
  return turnText.endsWithCorner(words, pieceName(corner, palette));
}

export function describeSlip(size: number, made: Move, wanted: Move): Text {
  if (isRotation(size, wanted) && !isRotation(size, made)) return slipText.wholeCube;
  if (!sameLayers(made, wanted)) return slipText.otherLayer;
  return made.turns === 2 ? slipText.tooFar : slipText.otherWay;
}
