import type { Point } from "../picture";
import { distance } from "./perspective";

/** A solid, roughly square area of one colour, which may be a sticker. */
export interface Patch extends Point {
  /** The side of a square of the same area. */
  readonly side: number;
  /** The covariance of its pixels, scaled so that a square's is 1, 0, 1. */
  readonly shape: readonly [xx: number, xy: number, yy: number];
}

/** The faint seams of a stickerless cube need a low limit, and noise or wear a high one. */
const EDGE_LIMITS = [4, 7, 12, 20, 32, 52];
const FEWEST_PIXELS = 20;
const LEAST_SOLIDITY = 0.84;
const MOST_ELONGATION = 2.1;

function patchOf(pixels: Int32Array, width: number): Patch | undefined {
  let sumX = 0;
  let sumY = 0;
  let sumXX = 0;
  let sumXY = 0;
  let sumYY = 0;
  for (const pixel of pixels) {
    const y = Math.floor(pixel / width);
    const x = pixel - y * width;
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumXY += x * y;
    sumYY += y * y;
  }
  const area = pixels.length;
  const x = sumX / area;
  const y = sumY / area;
  const xx = sumXX / area - x * x + 1 / 12;
  const xy = sumXY / area - x * y;
  const yy = sumYY / area - y * y + 1 / 12;
  const spread = Math.sqrt(xx * yy - xy * xy);
  // A full parallelogram's area is 12 times its spread; holes and arms make it less.
  if (area < 12 * spread * LEAST_SOLIDITY) return undefined;
  if ((xx + yy) / spread > MOST_ELONGATION + 1 / MOST_ELONGATION) return undefined;
  // The edge round a patch takes a pixel from each side.
  return {
    x: x + 0.5,
    y: y + 0.5,
    side: Math.sqrt(area) + 2,
    shape: [xx / spread, xy / spread, yy / spread],
  };
}

function patchesBelow(limit: number, edges: Uint8Array, width: number, queue: Int32Array): Patch[] {
  const open = edges.slice();
  const patches: Patch[] = [];
  const steps = [1, -1, width, -width];
  for (let start = 0; start < open.length; start++) {
    if (open[start] >= limit) continue;
    let count = 0;
    queue[count++] = start;
    open[start] = 255;
    for (let next = 0; next < count; next++) {
      for (let side = 0; side < 4; side++) {
        const neighbour = queue[next] + steps[side];
        if (open[neighbour] >= limit) continue;
        open[neighbour] = 255;
        queue[count++] = neighbour;
      }
    }
    if (count < FEWEST_PIXELS || count > edges.length / 3.5) continue;
    const patch = patchOf(queue.subarray(0, count), width);
    if (patch) patches.push(patch);
  }
  return patches;
}

/** The largest come first. An area that several limits find is listed once. */
export function patchesIn(edges: Uint8Array, width: number): Patch[] {
  const queue = new Int32Array(edges.length);
  const all = EDGE_LIMITS.flatMap((limit) => patchesBelow(limit, edges, width, queue));
  const kept: Patch[] = [];
  for (const patch of all.sort((a, b) => b.side - a.side)) {
    const isKnown = kept.some(
      (known) => known.side < 1.25 * patch.side && distance(known, patch) < 0.2 * patch.side,
    );
    if (!isKnown) kept.push(patch);
  }
  return kept;
}
