import { distanceBetween, type Picture } from "../picture";
import { PIXEL } from "./distance";
import { type Grid, pointOf } from "./grid";

/** A route, ready to draw. Measures are in the picture's pixels. */
export interface MazeRoute {
  /** x, y, x, y … from the entrance to the exit, at most a pixel or two apart. */
  readonly points: Float32Array;
  /** Steps east, south, west and north along the middle of the corridors. */
  readonly length: number;
  /** A line this wide touches no wall. */
  readonly width: number;
}

/** The line's share of a corridor's width. */
const BOLDNESS = 0.3;

export function lineWidthIn(grid: Grid): number {
  return Math.max(1, (BOLDNESS * grid.corridor) / grid.scale);
}

function meanAround(runningSums: Float64Array, index: number, reach: number): number {
  return (runningSums[index + reach + 1] - runningSums[index - reach]) / (2 * reach + 1);
}

/** Rounds off the steps and corners of a walk over cells, as far as the room round each cell allows. */
export function routeAlong(grid: Grid, cells: Int32Array): MazeRoute {
  const last = cells.length - 1;
  const sumX = new Float64Array(cells.length + 1);
  const sumY = new Float64Array(cells.length + 1);
  cells.forEach((cell, index) => {
    const { x, y } = pointOf(grid, cell);
    sumX[index + 1] = sumX[index] + x;
    sumY[index + 1] = sumY[index] + y;
  });

  const points = new Float32Array(2 * cells.length);
  let width = lineWidthIn(grid);
  let reach = -1;
  cells.forEach((cell, index) => {
    const room = grid.clearance[cell] / PIXEL;
    // A window that grows by one cell at most keeps the points close together.
    reach = Math.min(reach + 1, Math.floor(Math.min(room - 1, grid.corridor / 2)), last - index);
    const point = { x: meanAround(sumX, index, reach), y: meanAround(sumY, index, reach) };
    points[2 * index] = point.x;
    points[2 * index + 1] = point.y;
    // An end that the player put beside a wall must not thin the whole line.
    if (Math.min(index, last - index) < grid.corridor / 2) return;
    width = Math.min(width, 2 * ((room - 1) / grid.scale - distanceBetween(point, pointOf(grid, cell))));
  });
  return { points, length: Math.round(last / grid.scale), width: Math.max(1, width) };
}

/** The pixels that a route passes through, each touching the last. */
export function pixelsAlong({ points }: MazeRoute): [x: number, y: number][] {
  let x = Math.round(points[0]);
  let y = Math.round(points[1]);
  const pixels: [number, number][] = [[x, y]];
  for (let index = 2; index < points.length; index += 2) {
    const toX = Math.round(points[index]);
    const toY = Math.round(points[index + 1]);
    while (x !== toX || y !== toY) {
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      pixels.push([x, y]);
    }
  }
  return pixels;
}

/** Paints the route with no soft edge, on the pixels that `isClear` of walls. */
export function paintRoute(
  { width, height, data }: Picture,
  route: MazeRoute,
  colour: readonly [red: number, green: number, blue: number],
  isClear: (x: number, y: number) => boolean,
): void {
  const radius = route.width / 2;
  const pixel = [...colour, 255];
  const paint = (x: number, y: number): void => {
    if (x >= 0 && y >= 0 && x < width && y < height) data.set(pixel, 4 * (y * width + x));
  };
  for (let index = 0; index < route.points.length; index += 2) {
    const [atX, atY] = [route.points[index], route.points[index + 1]];
    paint(Math.round(atX), Math.round(atY));
    for (let y = Math.ceil(atY - radius); y <= atY + radius; y++) {
      const half = Math.sqrt(radius ** 2 - (y - atY) ** 2);
      for (let x = Math.ceil(atX - half); x <= atX + half; x++) if (isClear(x, y)) paint(x, y);
    }
  }
}
