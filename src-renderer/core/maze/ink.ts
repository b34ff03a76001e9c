import { distancesTo, isPeak, PIXEL } from "./distance";
import { FLOOR, OUTSIDE, WALL } from "./grid";
import { framed, type Plane, ringSteps } from "./plane";

/** A middle this far from the walls, as a share of the picture, counts in full. */
const FULL_SAY = 0.01;

/** Wall where the tone is below `cut` and floor elsewhere, inside a rim of outside one cell wide. */
export function inkOf(tones: Plane, cut: number): Plane {
  const values = new Uint8Array(tones.values.length);
  for (let pixel = 0; pixel < values.length; pixel++)
    values[pixel] = tones.values[pixel] < cut ? WALL : FLOOR;
  return framed({ ...tones, values }, 1, OUTSIDE);
}

/**
 * The usual width of a corridor, in cells: the median over the corridors' middles. A wide room or blank
 * paper has a short middle, and so little say. The flecks in a pen stroke have less for being narrow.
 * Zero when the ink encloses nothing.
 */
export function corridorWidth(ink: Plane): number {
  const clearance = distancesTo(ink, WALL);
  const ring = ringSteps(ink.width);
  const fullSay = Math.max(2, FULL_SAY * Math.max(ink.width, ink.height)) * PIXEL;
  const votes = new Float64Array(PIXEL * Math.min(ink.width, ink.height));
  for (let cell = 0; cell < clearance.length; cell++) {
    const room = clearance[cell];
    if (ink.values[cell] === FLOOR && room < votes.length && isPeak(clearance, cell, ring))
      votes[room] += Math.min(room, fullSay);
  }
  let toHalf = votes.reduce((sum, vote) => sum + vote) / 2;
  let median = 0;
  while (toHalf > 0) toHalf -= votes[++median];
  return (2 * median) / PIXEL;
}

/** The usual thickness of a wall, in cells: the median run of ink along some of the rows. */
export function wallThickness({ width, height }: Plane, isInk: (cell: number) => boolean): number {
  const runs: number[] = [];
  for (let y = 1; y < height; y += Math.ceil(height / 100)) {
    for (let cell = y * width, run = 0; cell < (y + 1) * width; cell++) {
      if (!isInk(cell) && run > 0) runs.push(run);
      run = isInk(cell) ? run + 1 : 0;
    }
  }
  return runs.sort((a, b) => a - b)[runs.length >> 1] ?? 1;
}
