import { floodsOf } from "./flood";
import { FLOOR, OUTSIDE, touchesOutside, WALL } from "./grid";
import type { Plane } from "./plane";

/** A mat, a frame drawn on it, and the paper inside that. */
const MOST_SURROUNDS = 3;
/** The share of a picture by which a ragged mat may reach into it, if that is little of the mat too. */
const RAGGEDNESS = 0.004;
/** An outline with this share of gaps is a small maze's outer wall: a mat has none, or lacks whole sides. */
const DOORWAYS = { least: 0.015, most: 0.2 };

/**
 * Erases mats and frames, which would seal the maze in. They are told from its outer wall, and from the
 * paper that runs on into its corridors, by having no branch that reaches inward.
 */
export function eraseSurrounds(ink: Plane): void {
  const { width, height } = ink;
  const layers = { ...ink, values: ink.values.slice() };
  const flood = floodsOf(layers, "sides");
  let kind = layers.values[width + 1];
  for (let layer = 0; layer < MOST_SURROUNDS; layer++) {
    const shore = shoreOf(layers);
    const gaps = shore.filter((cell) => layers.values[cell] !== kind).length / shore.length;
    if (gaps > DOORWAYS.least && gaps < DOORWAYS.most) return;
    const surround = flood(shore, kind, OUTSIDE);
    const allowance = Math.min(RAGGEDNESS * width * height, surround.length / 10);
    if (reachesInward(layers, allowance)) return;
    for (const cell of surround) ink.values[cell] = FLOOR;
    kind = kind === WALL ? FLOOR : WALL;
  }
}

/** The cells that the outside touches. */
function shoreOf({ width, values }: Plane): number[] {
  const shore: number[] = [];
  for (let cell = width; cell < values.length - width; cell++) {
    if (values[cell] !== OUTSIDE && touchesOutside(values, cell, width)) shore.push(cell);
  }
  return shore;
}

/** Whether the outside interrupts the rows and columns of what is left for more than `allowance` cells. */
function reachesInward({ width, height, values }: Plane, allowance: number): boolean {
  const lastRows = new Int32Array(width).fill(-1);
  let inward = 0;
  for (let y = 0; y < height && inward <= allowance; y++) {
    let lastColumn = -1;
    for (let x = 0; x < width; x++) {
      if (values[y * width + x] === OUTSIDE) continue;
      if (lastColumn >= 0) inward += x - lastColumn - 1;
      if (lastRows[x] >= 0) inward += y - lastRows[x] - 1;
      lastColumn = x;
      lastRows[x] = y;
    }
  }
  return inward > allowance;
}
