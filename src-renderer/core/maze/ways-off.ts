// From a point on ink to the floor. A mark in the walls' own ink may touch them, and is told apart by its shape.
import { boxOf } from "./box";
import { distancesTo, PIXEL } from "./distance";
import { FLOOR, type Grid, OUTSIDE, WALL } from "./grid";
import { wallThickness } from "./ink";
import { sideSteps } from "./plane";
import { tiltRound } from "./tilt";

/** Ink that is this many times as thick as the walls is a mark. */
const THICK = 1.6;
/** What a cell of wall costs to cross, where a cell of a mark costs one. */
const WALL_TOLL = 12;
/** In radians: how far a wall may lean from those round it. */
const LEANS = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => step / 25);
/** How often a run of ink is looked at in the width of a corridor. */
const SAMPLES = 32;
const MOST_CHOICES = 5;

function cellsApart({ width }: Grid, a: number, b: number): number {
  return Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width));
}

/** A wall runs straight for at least the side of a room. No mark that fits in one does, even with a wall behind it. */
function liesInWall({ width, clearance, corridor }: Grid, cell: number, wall: number, tilt: number): boolean {
  const stride = Math.max(1, corridor / SAMPLES);
  const needed = corridor + wall;
  const runTowards = (right: number, down: number): number => {
    let run = stride;
    while (run < needed && clearance[cell + Math.round(run * down) * width + Math.round(run * right)] === 0)
      run += stride;
    return run - stride / 2;
  };
  return LEANS.some((lean) => {
    const [cos, sin] = [Math.cos(tilt + lean), Math.sin(tilt + lean)];
    return (
      runTowards(cos, sin) + runTowards(-cos, -sin) >= needed ||
      runTowards(-sin, cos) + runTowards(sin, -cos) >= needed
    );
  });
}

/** The middle of the blob of ink that holds a cell, whose rim may reach over a wall. */
function heartOf(grid: Grid, cell: number, wall: number): number {
  const reach = Math.min(grid.border - 1, Math.ceil(grid.corridor));
  const side = 2 * reach + 1;
  const cellOf = (index: number): number =>
    cell + (Math.floor(index / side) - reach) * grid.width + (index % side) - reach;
  // What counts as wall includes the hollow of a ring, and a light letter on a dark dot.
  const values = Uint8Array.from({ length: side * side }, (_, index) =>
    Number(grid.values[cellOf(index)] !== WALL),
  );
  let heart = cell;
  let deepest = THICK * (wall / 2 + grid.seal) + 1;
  distancesTo({ width: side, height: side, values }, 1).forEach((distance, index) => {
    const depth = distance / PIXEL;
    if (depth <= deepest || depth > reach || cellsApart(grid, cell, cellOf(index)) > depth + 1) return;
    heart = cellOf(index);
    deepest = depth;
  });
  return heart;
}

/** Where the floor is reached from a cell at the least toll. A mark that blocks its corridor has a way off on each side. */
export function waysOff(grid: Grid, cell: number): number[] {
  const { values, clearance, corridor } = grid;
  const wall = wallThickness(grid, (at) => clearance[at] === 0);
  const tilt = tiltRound(grid, boxOf([cell], grid.width), corridor);
  const tollAt = (at: number): number => {
    // Cracks and the hollows of letters cost nothing.
    if (clearance[at] > 0) return 0;
    return liesInWall(grid, at, wall, tilt) ? WALL_TOLL : 1;
  };
  const heart = heartOf(grid, cell, wall);
  const start = tollAt(heart) === WALL_TOLL && tollAt(cell) < WALL_TOLL ? cell : heart;
  const steps = sideSteps(grid.width);
  /** For each cell that is reached, the cells of wall on the way to it. */
  const crossed = new Map([[start, 0]]);
  const floors: number[] = [];
  const byToll: number[][] = [[start]];
  let isWallMet = false;
  // Where walls can be told from marks, any way that crosses less than half of one will do.
  const leeway = (): number => ((isWallMet ? WALL_TOLL : 1) * wall) / 2;
  let least = Infinity;
  for (let toll = 0; toll < byToll.length && toll <= least + leeway(); toll++) {
    for (const at of byToll[toll] ?? []) {
      if (values[at] === FLOOR || values[at] === OUTSIDE) {
        least = Math.min(least, toll);
        if (values[at] === FLOOR && floors.every((floor) => cellsApart(grid, floor, at) > corridor / 2))
          floors.push(at);
      } else if (floors.length === 0 || cellsApart(grid, start, at) <= corridor + wall) {
        for (const next of steps.map((step) => at + step).filter((each) => !crossed.has(each))) {
          const more = tollAt(next);
          isWallMet ||= more === WALL_TOLL;
          byToll[toll + more] ??= [];
          byToll[toll + more].push(next);
          crossed.set(next, (crossed.get(at) ?? 0) + Number(more === WALL_TOLL));
        }
      }
    }
  }
  // A mark that can only be left through a wall is shut in, and its end stays where it is.
  const isShutIn =
    tollAt(start) < WALL_TOLL && (crossed.get(floors[0]) ?? 0) >= wall && least >= WALL_TOLL * wall;
  return isShutIn ? [start] : floors.slice(0, MOST_CHOICES);
}
