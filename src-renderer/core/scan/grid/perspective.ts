import { range, solveLinear } from "../numbers";
import type { Point } from "../picture";

/** How a flat thing lies in a picture: a 3×3 matrix, row by row. */
export type Perspective = readonly number[];

/** A face's corners, clockwise from its top left. */
export type Corners = readonly Point[];

export const UNIT_SQUARE: Corners = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

export interface Match {
  readonly from: Point;
  readonly to: Point;
  readonly weight?: number;
}

export function project(m: Perspective, { x, y }: Point): Point {
  const depth = m[6] * x + m[7] * y + m[8];
  return { x: (m[0] * x + m[1] * y + m[2]) / depth, y: (m[3] * x + m[4] * y + m[5]) / depth };
}

export function invert([a, b, c, d, e, f, g, h, i]: Perspective): Perspective {
  return [
    ...[e * i - f * h, c * h - b * i, b * f - c * e],
    ...[f * g - d * i, a * i - c * g, c * d - a * f],
    ...[d * h - e * g, b * g - a * h, a * e - b * d],
  ];
}

/** The least-squares fit. `stiffness` holds back foreshortening, which a few points cannot show reliably. */
export function fitPerspective(matches: readonly Match[], stiffness = 0): Perspective {
  const matrix = range(8).map((row) => range(8).map((column) => (row === column && row > 5 ? stiffness : 0)));
  const values = range(8).fill(0);
  const add = (terms: readonly number[], value: number, weight: number): void => {
    for (let row = 0; row < 8; row++) {
      if (terms[row] === 0) continue;
      values[row] += weight * terms[row] * value;
      for (let column = 0; column < 8; column++) matrix[row][column] += weight * terms[row] * terms[column];
    }
  };
  for (const { from, to, weight = 1 } of matches) {
    add([from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x], to.x, weight);
    add([0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y], to.y, weight);
  }
  return [...solveLinear(matrix, values), 1];
}

/** Takes the square from 0 to `side` onto the corners. */
export function perspectiveOnto(corners: Corners, side: number): Perspective {
  return fitPerspective(
    UNIT_SQUARE.map(({ x, y }, index) => ({ from: { x: x * side, y: y * side }, to: corners[index] })),
  );
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Whether the corners run clockwise round an area with no dent. */
export function isConvex(corners: Corners): boolean {
  return corners.every((a, index) => {
    const b = corners[(index + 1) % 4];
    const c = corners[(index + 2) % 4];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  });
}
