// The dots by which a player shows where a cube is in a photo: a face's four corners, or the near corner and six round it.
import type { Size } from "../cube/state";
import type { Picture, Point } from "../picture";
import { type Grid, gridBetween } from "./grid/grid";
import { type Corners, UNIT_SQUARE } from "./grid/perspective";
import { range } from "./numbers";

/** Places are shares of the picture's width and height, and run clockwise. */
export type Outline = readonly Point[];

export function facesWithin(outline: Outline): Corners[] {
  if (outline.length === 4) return [outline];
  const [near, ...rim] = outline;
  return [0, 2, 4].map((first) => [near, rim[first], rim[first + 1], rim[(first + 2) % 6]]);
}

export function gridsWithin(outline: Outline, size: Size): Grid[] {
  return facesWithin(outline).map((corners) => gridBetween(corners, size));
}

export function outlineOf(grids: readonly Grid[]): Outline {
  if (grids.length === 1) return grids[0].corners;
  return [grids[0].corners[0], ...grids.flatMap(({ corners }) => corners.slice(1, 3))];
}

/** Where the dots start if nothing was found: a square, or a cube with its top in view. */
export function usualOutline({ width, height }: Picture, faces: number): Outline {
  const rim = range(6).map((step) => Math.PI / 2 + (step * Math.PI) / 3);
  const shape =
    faces === 1
      ? UNIT_SQUARE.map(({ x, y }) => ({ x: 0.6 * (x - 0.5), y: 0.6 * (y - 0.5) }))
      : [{ x: 0, y: 0 }, ...rim.map((angle) => ({ x: 0.38 * Math.cos(angle), y: 0.38 * Math.sin(angle) }))];
  const side = Math.min(width, height);
  return shape.map(({ x, y }) => ({ x: 0.5 + (x * side) / width, y: 0.5 + (y * side) / height }));
}
