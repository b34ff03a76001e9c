import type { Point } from "../../picture";
import { range, solveLinear } from "../numbers";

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
  const matrix = range(8).map(() => [0, 0, 0, 0, 0, 0, 0, 0]);
  const values = [0, 0, 0, 0, 0, 0, 0, 0];
  matrix[6][6] = matrix[7][7] = stiffness;
  /** One coordinate's equation, which involves only the unknowns from `first` to two after it, and the last two. */
  const add = (first: number, { x, y }: Point, value: number, weight: number): void => {
    const unknowns = [first, first + 1, first + 2, 6, 7];
    const terms = [x, y, 1, -x * value, -y * value];
    for (let one = 0; one < 5; one++) {
      const row = matrix[unknowns[one]];
      const term = weight * terms[one];
      values[unknowns[one]] += term * value;
      for (let other = 0; other < 5; other++) row[unknowns[other]] += term * terms[other];
    }
  };
  for (const { from, to, weight = 1 } of matches) {
    add(0, from, to.x, weight);
    add(3, from, to.y, weight);
  }
  return [...solveLinear(matrix, values), 1];
}

/** Takes the square from 0 to `side` onto the corners. */
export function perspectiveOnto(corners: Corners, side: number): Perspective {
  return fitPerspective(
    UNIT_SQUARE.map(({ x, y }, index) => ({ from: { x: x * side, y: y * side }, to: corners[index] })),
  );
}

/** Whether the corners run clockwise round an area with no dent. */
export function isConvex(corners: Corners): boolean {
  return corners.every((a, index) => {
    const b = corners[(index + 1) % 4];
    const c = corners[(index + 2) % 4];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 0;
  });
}
