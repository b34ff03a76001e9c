import type { Plane } from "./plane";

/** Distances count 3 for a step sideways and 4 for a diagonal one: within 6% of the straight line. */
export const PIXEL = 3;
const DIAGONAL = 4;
const FAR = 0xffff - DIAGONAL;

/** Each pixel's distance to the nearest one that holds `target`, in two sweeps. The rim is left far away. */
export function distancesTo({ width, height, values }: Plane, target: number): Uint16Array {
  const distances = new Uint16Array(values.length).fill(FAR);
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1, end = cell + width - 2; cell < end; cell++) {
      distances[cell] = values[cell] === target ? 0 : Math.min(FAR, viaSwept(distances, cell, -1, -width));
    }
  }
  for (let y = height - 2; y > 0; y--) {
    for (let cell = (y + 1) * width - 2, end = y * width; cell > end; cell--) {
      if (distances[cell] > PIXEL)
        distances[cell] = Math.min(distances[cell], viaSwept(distances, cell, 1, width));
    }
  }
  return distances;
}

function viaSwept(distances: Uint16Array, cell: number, toColumn: number, toRow: number): number {
  return Math.min(
    Math.min(distances[cell + toColumn], distances[cell + toRow]) + PIXEL,
    Math.min(distances[cell + toRow - 1], distances[cell + toRow + 1]) + DIAGONAL,
  );
}

/** No neighbour is further from the walls: the middle of a corridor or a room. */
export function isPeak(clearance: Uint16Array, cell: number, ring: readonly number[]): boolean {
  for (let side = 0; side < ring.length; side++) {
    if (clearance[cell + ring[side]] > clearance[cell]) return false;
  }
  return true;
}
