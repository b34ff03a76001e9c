import { FACES, type Face } from "../../core/cube/face";
import { type Hold, holdWith } from "../../core/cube/hold";

/** Round the sides first: that way the cube is regripped least. */
export const ENTRY_ORDER = ["F", "R", "B", "L", "U", "D"] as const;

/** The hold in which a face is in front, and reads as it lies in the net. */
export function holdToEnter(face: Face): Hold {
  return holdWith(face, face === "U" ? "B" : face === "D" ? "F" : "U");
}

export function faceletsOn(size: number, face: Face): number[] {
  return Array.from({ length: size * size }, (_, cell) => FACES.indexOf(face) * size * size + cell);
}

export function faceOf(size: number, facelet: number): Face {
  return FACES[Math.floor(facelet / (size * size))];
}
