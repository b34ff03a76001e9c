import { distanceBetween, type Point } from "../../picture";
import { type Area, AreaFinder } from "./areas";

/** A solid, roughly square area of one colour, which may be a sticker. */
export interface Patch extends Point {
  /** The side of a square of the same area. */
  readonly side: number;
  /** The covariance of its pixels, scaled so that a square's is 1, 0, 1. */
  readonly shape: readonly [xx: number, xy: number, yy: number];
}

/** The faint seams of a stickerless cube need a low limit, and noise or wear a high one. */
const EDGE_LIMITS = [4, 7, 12, 20, 32, 52];
/** Bounds the time that a finely patterned picture takes. */
const MOST_PATCHES = 500;
const FEWEST_PIXELS = 20;
const LEAST_SOLIDITY = 0.84;
const MOST_ELONGATION = 2.1;

function patchOf(sums: Area, mostElongation: number): Patch | undefined {
  const area = sums.count;
  const x = sums.x / area;
  const y = sums.y / area;
  const xx = sums.xx / area - x * x + 1 / 12;
  const xy = sums.xy / area - x * y;
  const yy = sums.yy / area - y * y + 1 / 12;
  const spread = Math.sqrt(xx * yy - xy * xy);
  // A full parallelogram's area is 12 times its spread; holes and arms make it less.
  if (area < 12 * spread * LEAST_SOLIDITY) return undefined;
  if ((xx + yy) / spread > mostElongation + 1 / mostElongation) return undefined;
  // The edge round a patch takes a pixel from each side.
  return {
    x: x + 0.5,
    y: y + 0.5,
    side: Math.sqrt(area) + 2,
    shape: [xx / spread, xy / spread, yy / spread],
  };
}

/** The largest come first. An area that several limits find is listed once. */
export function patchesIn(edges: Uint8Array, width: number, mostElongation = MOST_ELONGATION): Patch[] {
  const finder = new AreaFinder(edges, width);
  const areas = EDGE_LIMITS.flatMap((limit) => finder.below(limit, FEWEST_PIXELS, edges.length / 3.5));
  const all = areas.flatMap((area) => patchOf(area, mostElongation) ?? []);
  const kept: Patch[] = [];
  for (const patch of all.sort((a, b) => b.side - a.side)) {
    const isKnown = kept.some(
      (known) => known.side < 1.25 * patch.side && distanceBetween(known, patch) < 0.2 * patch.side,
    );
    if (!isKnown && kept.push(patch) === MOST_PATCHES) break;
  }
  return kept;
}

/** Given the step from a slanted square to its neighbour, their shape tells where their other side points. */
export function otherSideOf(first: Patch, second: Patch): Point {
  const [x, y] = [second.x - first.x, second.y - first.y];
  const [xx, xy, yy] = first.shape.map((value, index) => (value + second.shape[index]) / 2);
  return { x: xy * x - xx * y, y: yy * x - xy * y };
}
