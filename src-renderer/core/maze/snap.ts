import { cellAt, FLOOR, type Grid, OUTSIDE, pointOf } from "./grid";
import { distanceBetween, type Point, sideSteps } from "./picture";
import type { Maze } from "./read";

/** A point outside means an opening if it is within this many corridors of one. */
const OPENING_PULL = 3;

/** The floor cell that the player means by a point, which may be on a wall or outside. */
export function floorNear({ grid, lines, openings }: Maze, point: Point): number {
  const cell = cellAt(grid, point);
  if (grid.values[cell] === FLOOR) return cell;
  if (grid.values[cell] === OUTSIDE && openings.length > 0) {
    const away = (opening: number): number => distanceBetween(pointOf(grid, opening), point);
    const nearest = openings.reduce((best, opening) => (away(opening) < away(best) ? opening : best));
    if (away(nearest) * grid.scale <= OPENING_PULL * grid.corridor) return nearest;
  }
  return nearestLine(grid, lines, cell);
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
