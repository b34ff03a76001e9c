import { AXES, AXIS_OF, type Axis, FACES, type Face, faceOn, SIGN_OF } from "./face";

/** A point in cubie widths from the cube's centre, or a direction. */
export type Vector = readonly [x: number, y: number, z: number];

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** The point `distance` along `direction` from `from`. */
export function along(from: Vector, direction: Vector, distance: number): Vector {
  return [
    from[0] + direction[0] * distance,
    from[1] + direction[1] * distance,
    from[2] + direction[2] * distance,
  ];
}

export function unitVector(axis: Axis, sign = 1): Vector {
  return [axis === 0 ? sign : 0, axis === 1 ? sign : 0, axis === 2 ? sign : 0];
}

export function normalOf(face: Face): Vector {
  return unitVector(AXIS_OF[face], SIGN_OF[face]);
}

/** The face that looks most nearly in a direction. */
export function faceTowards(direction: Vector): Face {
  const axis = AXES.reduce((best, next) =>
    Math.abs(direction[next]) > Math.abs(direction[best]) ? next : best,
  );
  return faceOn(axis, direction[axis]);
}

/** Turns a vector about an axis by the right-hand rule; `quarterTurns` may be a fraction. */
export function spin(vector: Vector, axis: Axis, quarterTurns: number): Vector {
  const angle = (quarterTurns * Math.PI) / 2;
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const spun: [number, number, number] = [...vector];
  spun[u] = vector[u] * Math.cos(angle) - vector[v] * Math.sin(angle);
  spun[v] = vector[u] * Math.sin(angle) + vector[v] * Math.cos(angle);
  return spun;
}

/** The neighbours to the right of each face and below it, as it lies in the net. */
export const NET_NEIGHBOURS: Readonly<Record<Face, { readonly right: Face; readonly below: Face }>> = {
  U: { right: "R", below: "F" },
  R: { right: "B", below: "D" },
  F: { right: "R", below: "D" },
  D: { right: "R", below: "B" },
  L: { right: "F", below: "D" },
  B: { right: "L", below: "D" },
};

/** Where one letter of the state string lies on the cube. */
export interface Facelet {
  readonly index: number;
  readonly face: Face;
  /** The centre of the cubie that carries it. */
  readonly cubie: Vector;
}

const faceletsBySize: (readonly Facelet[])[] = [];

export function faceletsOf(size: number): readonly Facelet[] {
  faceletsBySize[size] ??= Array.from({ length: 6 * size * size }, (_, index) => {
    const face = FACES[Math.floor(index / (size * size))];
    const reach = (size - 1) / 2;
    const { right, below } = NET_NEIGHBOURS[face];
    const middle = along([0, 0, 0], normalOf(face), reach);
    const inColumn = along(middle, normalOf(right), (index % size) - reach);
    return {
      index,
      face,
      cubie: along(inColumn, normalOf(below), (Math.floor(index / size) % size) - reach),
    };
  });
  return faceletsBySize[size];
}

/** The index of the facelet of `face` nearest to a point. */
export function faceletAt(size: number, face: Face, point: Vector): number {
  const cell = (towards: Face): number =>
    Math.min(size - 1, Math.max(0, Math.floor(dot(point, normalOf(towards)) + size / 2)));
  const { right, below } = NET_NEIGHBOURS[face];
  return (FACES.indexOf(face) * size + cell(below)) * size + cell(right);
}

/** The facelets of the corner, edge or centre that lies between the given faces, in their order. */
export function slotFacelets(size: number, faces: readonly Face[]): number[] {
  const cubie = faces.reduce<Vector>(
    (point, face) => along(point, normalOf(face), (size - 1) / 2),
    [0, 0, 0],
  );
  return faces.map((face) => faceletAt(size, face, cubie));
}

/**
 * The two facelets of the edge piece that lies `depth` pieces from a corner. Front-right counts from the top
 * down, and right-front from the bottom up, so a wing's colours always come in the same order.
 */
export function edgeFacelets(size: number, faces: readonly Face[], depth: number): number[] {
  const [first, second] = faces.map(normalOf);
  const reach = (size - 1) / 2;
  const middle = along(along([0, 0, 0], first, reach), second, reach);
  const cubie = along(middle, cross(first, second), reach - depth);
  return faces.map((face) => faceletAt(size, face, cubie));
}
