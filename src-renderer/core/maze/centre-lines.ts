import { isPeak, PIXEL } from "./distance";
import { FLOOR, type Grid } from "./grid";
import { ringSteps, sideSteps } from "./plane";

/** States of a cell while the floor is worn away. The lowest bit says that it is still there. */
const GONE = 0;
const WAITING = 1;
const NEEDED = 3;
const PEAK = 5;
const PINNED = 7;

/**
 * For each pattern of eight neighbours, whether the cell can go without cutting a corridor or opening a
 * hole: its side neighbours must form exactly one group, joined round the corners.
 */
const IS_SPARE = Uint8Array.from({ length: 256 }, (_, pattern) => {
  const has = (side: number): boolean => ((pattern >> (side % 8)) & 1) === 1;
  const groups = [0, 2, 4, 6].filter((side) => has(side) && !(has(side + 1) && has(side + 2)));
  return Number(groups.length === 1);
});

function patternAt(lines: Uint8Array, cell: number, ring: readonly number[]): number {
  let pattern = 0;
  for (let side = 0; side < 8; side++) pattern |= (lines[cell + ring[side]] & 1) << side;
  return pattern;
}

export function waysFrom(lines: Uint8Array, cell: number, width: number): number {
  return (
    (lines[cell + 1] & 1) + (lines[cell - 1] & 1) + (lines[cell + width] & 1) + (lines[cell - width] & 1)
  );
}

/**
 * Wears the floor away from the walls inward, until lines one cell wide run along the middle of the
 * corridors and out to the `pinned` cells. The lines have the floor's loops, and no others. 1 marks them.
 */
export function centreLines(grid: Grid, pinned: readonly number[]): Uint8Array {
  const { width, clearance } = grid;
  const ring = ringSteps(width);
  const floor = floorFromWallsInward(grid);
  const lines = new Uint8Array(clearance.length);
  // Peaks hold the lines out into dead ends, which would otherwise shrink away.
  const lowestPeak = (grid.corridor * PIXEL) / 4;
  for (let index = 0; index < floor.length; index++) {
    const cell = floor[index];
    lines[cell] = clearance[cell] >= lowestPeak && isPeak(clearance, cell, ring) ? PEAK : WAITING;
  }
  for (const cell of pinned) lines[cell] = PINNED;

  wearAway(lines, width, floor, WAITING);
  wearAway(lines, width, floor, PEAK);
  trimWhiskers(lines, grid, floor);
  for (let index = 0; index < floor.length; index++) lines[floor[index]] &= 1;
  return lines;
}

/** A counting sort, so that time stays linear. */
function floorFromWallsInward({ values, clearance }: Grid): Int32Array {
  const starts = new Int32Array(0x10001);
  for (let cell = 0; cell < values.length; cell++) if (values[cell] === FLOOR) starts[clearance[cell] + 1]++;
  for (let level = 1; level < starts.length; level++) starts[level] += starts[level - 1];
  const floor = new Int32Array(starts[0x10000]);
  for (let cell = 0; cell < values.length; cell++)
    if (values[cell] === FLOOR) floor[starts[clearance[cell]]++] = cell;
  return floor;
}

/** Removes the spare cells in one state. Peaks go only where they lie two abreast, never from a line's tip. */
function wearAway(lines: Uint8Array, width: number, floor: Int32Array, state: number): void {
  const ring = ringSteps(width);
  const pending: number[] = [];
  for (let index = 0; index < floor.length; index++) {
    if (lines[floor[index]] !== state) continue;
    lines[floor[index]] = NEEDED;
    for (let cell: number | undefined = floor[index]; cell !== undefined; cell = pending.pop()) {
      if (lines[cell] !== NEEDED || !IS_SPARE[patternAt(lines, cell, ring)]) continue;
      if (state === PEAK && waysFrom(lines, cell, width) === 1) continue;
      lines[cell] = GONE;
      // A neighbour that was needed a moment ago may be spare now.
      for (let side = 0; side < 8; side++)
        if (lines[cell + ring[side]] === NEEDED) pending.push(cell + ring[side]);
    }
  }
}

/** Removes branches too short to leave the corridor they start in: they are not dead ends. */
function trimWhiskers(lines: Uint8Array, { width, clearance, corridor }: Grid, floor: Int32Array): void {
  const steps = sideSteps(width);
  for (let index = 0; index < floor.length; index++) {
    let cell = floor[index];
    if (lines[cell] !== NEEDED || waysFrom(lines, cell, width) !== 1) continue;
    const branch: number[] = [];
    while (branch.length < corridor && lines[cell] === NEEDED && waysFrom(lines, cell, width) <= 2) {
      const from = branch.at(-1);
      branch.push(cell);
      const step = steps.find((step) => lines[cell + step] !== GONE && cell + step !== from);
      if (step === undefined) break;
      cell += step;
    }
    if (waysFrom(lines, cell, width) <= 2 || branch.length * PIXEL >= clearance[cell]) continue;
    for (const whisker of branch) lines[whisker] = GONE;
  }
}
