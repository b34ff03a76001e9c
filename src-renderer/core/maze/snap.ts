import { distanceBetween, type Point } from "../picture";
import { extentOf, holds, middleOf } from "./box";
import { PIXEL } from "./distance";
import { cellAt, FLOOR, type Grid, OUTSIDE, pointOf } from "./grid";
import { sideSteps } from "./plane";
import type { Maze } from "./solve";
import { waysOff } from "./ways-off";

/** In corridors. A point just outside a wall, and further than this from any opening, means the corridor behind it. */
const OPENING_PULL = 3;
/** In corridors. A larger coloured mark is a figure that no one room holds. */
const LARGEST_DOT = 1.5;

/** The floor cells that the player may mean by a point, which can be on a mark, on a wall or outside. Likeliest first. */
export function floorsNear(maze: Maze, point: Point): number[] {
  const { grid } = maze;
  const cell = cellAt(grid, middleOfMarkAt(maze, point) ?? point);
  if (grid.values[cell] === FLOOR) return [cell];
  const floors = grid.values[cell] === OUTSIDE ? [] : waysOff(grid, cell);
  return floors.length > 0 ? floors : [wayIn(maze, point)];
}

/** The rim of a coloured dot may lie over a wall, or beyond it. */
function middleOfMarkAt({ grid, marks }: Maze, point: Point): Point | undefined {
  const mark = marks.find(
    (box) => holds(box, point) && extentOf(box) * grid.scale <= LARGEST_DOT * grid.corridor,
  );
  return mark && middleOf(mark);
}

function wayIn({ grid, lines, openings, figures }: Maze, point: Point): number {
  const cell = cellAt(grid, point);
  if (openings.length === 0) return nearestLine(grid, lines, cell);
  const away = (opening: number): number => distanceBetween(pointOf(grid, opening), point) * grid.scale;
  const nearest = openings.reduce((best, opening) => (away(opening) < away(best) ? opening : best));
  const isAtWall =
    grid.clearance[cell] / PIXEL <= grid.corridor / 2 && !figures.some((box) => holds(box, point));
  return isAtWall && away(nearest) > OPENING_PULL * grid.corridor ? nearestLine(grid, lines, cell) : nearest;
}

function nearestLine({ width, height }: Grid, lines: Uint8Array, from: number): number {
  const [fromX, fromY] = [from % width, Math.floor(from / width)];
  let best = from;
  let least = Infinity;
  for (let down = 0; down < height && down ** 2 < least; down = down > 0 ? -down : 1 - down) {
    const y = fromY + down;
    if (y < 0 || y >= height) continue;
    for (let x = 0; x < width; x++) {
      if (lines[y * width + x] === 0 || (x - fromX) ** 2 + down ** 2 >= least) continue;
      least = (x - fromX) ** 2 + down ** 2;
      best = y * width + x;
    }
  }
  return best;
}

/** Adds to `lines` the shortest way to them from a floor cell. */
export function joinToLines(grid: Grid, lines: Uint8Array, from: number): void {
  const steps = sideSteps(grid.width);
  const cameFrom = new Map([[from, from]]);
  // A map's keys come in the order they were added, which makes it the queue as well.
  for (const cell of cameFrom.keys()) {
    if (lines[cell] === 1) {
      for (let back = cameFrom.get(cell) ?? from; lines[back] === 0; back = cameFrom.get(back) ?? from)
        lines[back] = 1;
      return;
    }
    for (const step of steps) {
      if (grid.values[cell + step] === FLOOR && !cameFrom.has(cell + step)) cameFrom.set(cell + step, cell);
    }
  }
}
