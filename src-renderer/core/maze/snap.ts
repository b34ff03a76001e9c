import { holds } from "./box";
import { distancesTo, PIXEL } from "./distance";
import { cellAt, FLOOR, type Grid, OUTSIDE, pointOf } from "./grid";
import { wallThickness } from "./ink";
import { distanceBetween, type Point, sideSteps } from "./picture";
import type { Maze } from "./solve";

/** In corridors. A point just outside a wall, and further than this from any opening, means the corridor behind it. */
const OPENING_PULL = 3;
/** Ink that is this many times as thick as the walls is a mark. */
const THICK = 1.6;
const MOST_CHOICES = 5;

function cellsApart({ width }: Grid, a: number, b: number): number {
  return Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width));
}

/** The floor cells that the player may mean by a point, which can be on a mark, on a wall or outside. Likeliest first. */
export function floorsNear(maze: Maze, point: Point): number[] {
  const { grid } = maze;
  const cell = cellAt(grid, point);
  if (grid.values[cell] === FLOOR) return [cell];
  const floors = grid.values[cell] === OUTSIDE ? [] : waysOff(grid, cell);
  return floors.length > 0 ? floors : [wayIn(maze, point)];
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

/** The middle of the blob of ink that holds a cell. From its edge, the far side of a wall may be the nearer. */
function heartOf(grid: Grid, cell: number, wall: number): number {
  const reach = Math.min(grid.border - 1, Math.ceil(grid.corridor));
  const side = 2 * reach + 1;
  const cellOf = (index: number): number =>
    cell + (Math.floor(index / side) - reach) * grid.width + (index % side) - reach;
  // Ink is grown a little, which fills a light letter on a dark dot.
  const growth = Math.min(grid.seal, wall / 2);
  const values = Uint8Array.from({ length: side * side }, (_, index) =>
    Number(grid.clearance[cellOf(index)] > growth * PIXEL),
  );
  let heart = cell;
  let deepest = THICK * (wall / 2 + growth) + 1;
  distancesTo({ width: side, height: side, values }, 1).forEach((distance, index) => {
    const depth = distance / PIXEL;
    if (depth <= deepest || depth > reach || cellsApart(grid, cell, cellOf(index)) > depth + 1) return;
    heart = cellOf(index);
    deepest = depth;
  });
  return heart;
}

/**
 * Where the floor is reached from a cell across the least ink. The way across a wall costs a wall more than
 * the way into the mark's own corridor. A mark that blocks its corridor has a way off on each side.
 */
function waysOff(grid: Grid, cell: number): number[] {
  const { values, clearance, corridor } = grid;
  const wall = wallThickness(grid, (at) => clearance[at] === 0);
  const start = clearance[cell] === 0 ? heartOf(grid, cell, wall) : cell;
  const steps = sideSteps(grid.width);
  const seen = new Set([start]);
  const floors: number[] = [];
  let layer = [start];
  for (let ink = 0, mostInk = Infinity; layer.length > 0 && ink <= mostInk; ink++) {
    const deeper: number[] = [];
    // Cracks and the hollows of letters cost nothing, so the layer grows while it is walked.
    for (const at of layer) {
      if (values[at] === FLOOR || values[at] === OUTSIDE) {
        mostInk = Math.min(mostInk, ink + wall / 2);
        if (values[at] === FLOOR && floors.every((floor) => cellsApart(grid, floor, at) > corridor / 2))
          floors.push(at);
      } else if (floors.length === 0 || cellsApart(grid, start, at) <= corridor + ink) {
        for (const step of steps) {
          if (!seen.has(at + step)) (clearance[at + step] === 0 ? deeper : layer).push(at + step);
          seen.add(at + step);
        }
      }
    }
    layer = deeper;
  }
  return floors.slice(0, MOST_CHOICES);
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
