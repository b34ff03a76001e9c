import { FACES, type Face } from "../../../cube/face";
import { bitsOf, type Marks, marks } from "./trait";

/**
 * A place on a face, counted from 0. It stands for its orbit: the 24 places, four on each face,
 * that a centre piece from there can reach.
 */
export type Orbit = readonly [row: number, column: number];

/** Two opposite faces, or their colours. */
export type Opposites = "UD" | "RL" | "FB";

function faceletsOn(size: number, face: Face, [row, column]: Orbit): number[] {
  const last = size - 1;
  const places = [
    [row, column],
    [column, last - row],
    [last - row, last - column],
    [last - column, row],
  ];
  return places.map(([down, across]) => (FACES.indexOf(face) * size + down) * size + across);
}

function centres(size: number, orbits: readonly Orbit[], faces: string, colours: string): Marks {
  const facelets = orbits.flatMap((orbit) =>
    [...faces].flatMap((face) => faceletsOn(size, face as Face, orbit)),
  );
  return marks(size, facelets, (state) => [bitsOf(facelets, (facelet) => colours.includes(state[facelet]))]);
}

/** Where an orbit's eight pieces of two opposite colours are. */
export function axisCentres(size: number, orbit: Orbit, colours: Opposites): Marks {
  return centres(size, [orbit], FACES.join(""), colours);
}

/** Once two opposite faces hold only their two colours: which of the orbits' pieces have the first. */
export function faceCentres(size: number, orbits: readonly Orbit[], faces: Opposites): Marks {
  return centres(size, orbits, faces, faces[0]);
}
