import type { Point } from "../picture";
import { clamp, type Plane } from "./plane";

export const FLOOR = 0;
export const WALL = 1;
/** Open space round the maze, where no route may go. */
export const OUTSIDE = 2;

/** A picture as cells of floor, wall and outside. A cell is named by its index in `values`. */
export interface Grid extends Plane {
  /** Cells added on every side of the picture. */
  readonly border: number;
  /** Cells to a pixel, each way. */
  readonly scale: number;
  /** Each cell's distance to the nearest ink, in the units of `distancesTo`. */
  readonly clearance: Uint16Array;
  /** The usual width of a corridor, in cells. */
  readonly corridor: number;
  /** Cells by which the walls were grown, to close cracks. */
  readonly seal: number;
}

export function touchesOutside(values: Uint8Array, cell: number, width: number): boolean {
  return (
    values[cell + 1] === OUTSIDE ||
    values[cell - 1] === OUTSIDE ||
    values[cell + width] === OUTSIDE ||
    values[cell - width] === OUTSIDE
  );
}

export function pointOf({ width, border, scale }: Grid, cell: number): Point {
  return {
    x: ((cell % width) - border + 0.5) / scale - 0.5,
    y: (Math.floor(cell / width) - border + 0.5) / scale - 0.5,
  };
}

/** The cell under a point, or the picture's nearest to it. */
export function cellAt({ width, height, border, scale }: Grid, point: Point): number {
  const along = (position: number, length: number): number =>
    clamp(Math.floor((position + 0.5) * scale) + border, border, length - border - 1);
  return along(point.y, height) * width + along(point.x, width);
}

/** 1 for each cell of floor. */
export function floorOf({ width, height, values }: Grid): Plane {
  const floor = new Uint8Array(values.length);
  for (let cell = 0; cell < values.length; cell++) floor[cell] = Number(values[cell] === FLOOR);
  return { width, height, values: floor };
}

/** 1 for each pixel of the picture that counts as wall. */
export function wallsOf(grid: Grid): Plane {
  const { border, scale } = grid;
  const width = (grid.width - 2 * border) / scale;
  const height = (grid.height - 2 * border) / scale;
  const values = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = cellAt(grid, { x: 0, y });
    for (let x = 0; x < width; x++) values[y * width + x] = Number(grid.values[first + x * scale] === WALL);
  }
  return { width, height, values };
}
