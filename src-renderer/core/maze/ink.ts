import { distancesTo, isPeak, PIXEL } from "./distance";
import { floodsOf } from "./flood";
import { FLOOR, OUTSIDE, WALL } from "./grid";
import { framed, type Plane, ringSteps } from "./picture";

const VISITED = 3;

/** Wall where the tone is below `cut` and floor elsewhere, inside a rim of outside one cell wide. */
export function inkOf(tones: Plane, cut: number): Plane {
  const values = new Uint8Array(tones.values.length);
  for (let pixel = 0; pixel < values.length; pixel++)
    values[pixel] = tones.values[pixel] < cut ? WALL : FLOOR;
  return framed({ ...tones, values }, 1, OUTSIDE);
}

/**
 * The usual width of a corridor, in cells: the median over the corridors' middles, weighted by area so
 * that the flecks in a pen stroke have no say. Zero when the ink encloses nothing.
 */
export function corridorWidth(ink: Plane): number {
  const clearance = distancesTo(ink, WALL);
  const ring = ringSteps(ink.width);
  const areas = new Float64Array(PIXEL * Math.min(ink.width, ink.height));
  for (let cell = 0; cell < clearance.length; cell++) {
    const room = clearance[cell];
    if (ink.values[cell] === FLOOR && room < areas.length && isPeak(clearance, cell, ring))
      areas[room] += room ** 2;
  }
  let toHalf = areas.reduce((sum, area) => sum + area) / 2;
  let median = 0;
  while (toHalf > 0) toHalf -= areas[++median];
  return (2 * median) / PIXEL;
}

interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A connected piece of ink, and one of its cells. */
interface Blot extends Box {
  readonly seed: number;
}

function extentOf(box: Box): number {
  return Math.max(box.right - box.left, box.bottom - box.top) + 1;
}

function unionOf(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

function blotOf(cells: Int32Array, width: number): Blot {
  let [left, right, first, last] = [width, 0, cells[0], cells[0]];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    first = Math.min(first, cell);
    last = Math.max(last, cell);
  }
  return { seed: first, left, right, top: Math.floor(first / width), bottom: Math.floor(last / width) };
}

/**
 * Erases dust, and the titles and arrows that stand beside the maze. Tells whether any ink is long
 * enough to be a maze's wall, which on a page of text none is.
 */
export function eraseMarks(ink: Plane, corridor: number): boolean {
  const unvisited = ink.values.slice();
  const flood = floodsOf({ ...ink, values: unvisited }, "corners");
  const blots: Blot[] = [];
  for (let cell = 0; cell < unvisited.length; cell++) {
    if (unvisited[cell] === WALL) blots.push(blotOf(flood([cell], WALL, VISITED), ink.width));
  }
  if (blots.length === 0) return false;

  const longest = blots.reduce((most, blot) => Math.max(most, extentOf(blot)), 0);
  const maze = unionOf(blots.filter((blot) => extentOf(blot) >= longest / 3));
  for (const blot of blots) {
    const x = (blot.left + blot.right) / 2;
    const y = (blot.top + blot.bottom) / 2;
    const isBeside = x < maze.left || x > maze.right || y < maze.top || y > maze.bottom;
    if (!isBeside && extentOf(blot) >= corridor / 6) continue;
    for (const cell of flood([blot.seed], VISITED, FLOOR)) ink.values[cell] = FLOOR;
  }
  return longest >= extentOf(maze) / 4;
}
