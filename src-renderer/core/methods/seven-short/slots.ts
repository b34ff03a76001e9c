import type { Face } from "../../cube/face";
import { HOME, type Hold, invertHold, turnHold } from "../../cube/hold";
import type { Move } from "../../cube/move";

export function holdAfter(rotations: readonly Move[], hold: Hold = HOME): Hold {
  return rotations.reduce(turnHold, hold);
}

/** Where faces come to lie when the whole cube turns the way these moves turn. */
export function carried(faces: readonly Face[], moves: readonly Move[]): Face[] {
  const placeOf = invertHold(holdAfter(moves));
  return faces.map((face) => placeOf[face]);
}
