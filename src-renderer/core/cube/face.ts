/** The faces in state-string order. As a sticker's letter, a face also names a colour. */
export const FACES = ["U", "R", "F", "D", "L", "B"] as const;
export type Face = (typeof FACES)[number];

export const OPPOSITE: Readonly<Record<Face, Face>> = { U: "D", R: "L", F: "B", D: "U", L: "R", B: "F" };

/** x points right, y up and z at the player. */
export const AXES = [0, 1, 2] as const;
export type Axis = (typeof AXES)[number];

export const AXIS_OF: Readonly<Record<Face, Axis>> = { R: 0, L: 0, U: 1, D: 1, F: 2, B: 2 };
export const SIGN_OF: Readonly<Record<Face, 1 | -1>> = { R: 1, U: 1, F: 1, L: -1, D: -1, B: -1 };

export function faceOn(axis: Axis, sign: number): Face {
  const positive = (["R", "U", "F"] as const)[axis];
  return sign > 0 ? positive : OPPOSITE[positive];
}

export function isFace(letter: string): letter is Face {
  return (FACES as readonly string[]).includes(letter);
}

export function mapFaces<T>(valueFor: (face: Face) => T): Record<Face, T> {
  return Object.fromEntries(FACES.map((face) => [face, valueFor(face)])) as Record<Face, T>;
}
