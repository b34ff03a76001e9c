import type { Point } from "../picture";
import { type Blot, blotOf, sortBlots } from "./blots";
import { type Box, extentOf, marginsIn, middleOf } from "./box";
import { floodsOf } from "./flood";
import { FLOOR, WALL } from "./grid";
import type { Plane } from "./plane";

const VISITED = 3;
const OF_THE_MAZE = 4;
const HULL_SIDES = 16;

/** What the ink holds besides walls, in its cells. */
export interface Clutter {
  /** Erased from beside the maze: titles, arrows, pictures. */
  readonly beside: readonly Box[];
  /** Left standing in it, clear of the walls: letters, dots, figures, and short walls too. */
  readonly islands: readonly Box[];
}

/** Tells how far a point lies outside a polygon drawn tight round the maze's cells. */
function hullOf({ width, height, values }: Plane): (point: Point) => number {
  const tips: Point[] = [];
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    const x = row.indexOf(OF_THE_MAZE);
    if (x >= 0) tips.push({ x, y }, { x: row.lastIndexOf(OF_THE_MAZE), y });
  }
  const sides = Array.from({ length: HULL_SIDES }, (_, side) => {
    const cos = Math.cos((2 * Math.PI * side) / HULL_SIDES);
    const sin = Math.sin((2 * Math.PI * side) / HULL_SIDES);
    return { cos, sin, reach: tips.reduce((most, { x, y }) => Math.max(most, x * cos + y * sin), -Infinity) };
  });
  return ({ x, y }) =>
    sides.reduce((most, { cos, sin, reach }) => Math.max(most, x * cos + y * sin - reach), 0);
}

function sticksOut(box: Box, outside: (point: Point) => number, corridor: number): boolean {
  const { x, y } = middleOf(box);
  if (outside({ x, y }) > 0.5) return true;
  const tips = [
    { x, y: box.top },
    { x, y: box.bottom },
    { x: box.left, y },
    { x: box.right, y },
  ];
  return extentOf(box) > corridor / 2 && tips.some((tip) => outside(tip) > Math.max(2, corridor / 3));
}

/**
 * Erases dust, the outlines of the marks that were lifted from `covers`, and whatever stands beside the maze.
 * Gives nothing if no ink is long enough to be a maze's wall, as on a page of text.
 */
export function eraseClutter(ink: Plane, corridor: number, covers: readonly Box[]): Clutter | undefined {
  const seen = { ...ink, values: ink.values.slice() };
  const flood = floodsOf(seen, "corners");
  const blots: Blot[] = [];
  for (let cell = 0; cell < seen.values.length; cell++) {
    if (seen.values[cell] === WALL) blots.push(blotOf(flood([cell], WALL, VISITED), ink));
  }
  const sorted = sortBlots(blots, corridor);
  if (!sorted) return undefined;
  const { walls, frames } = sorted;
  for (const { seed } of walls) flood([seed], VISITED, OF_THE_MAZE);
  const outside = hullOf(seen);
  const isOutline = (blot: Blot): boolean =>
    covers.some((cover) => Math.min(...marginsIn(cover, blot)) > -2 - extentOf(cover) / 6);

  const beside: Box[] = [];
  const islands: Box[] = [];
  for (const blot of blots) {
    if (walls.has(blot)) continue;
    const isLitter = extentOf(blot) < corridor / 6 || frames.has(blot) || isOutline(blot);
    if (!isLitter && !sticksOut(blot, outside, corridor)) {
      islands.push(blot);
      continue;
    }
    if (!isLitter) beside.push(blot);
    for (const cell of flood([blot.seed], VISITED, FLOOR)) ink.values[cell] = FLOOR;
  }
  return { beside, islands };
}
