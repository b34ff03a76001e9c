import { type Box, extentOf, middleOf } from "./box";
import { WALL } from "./grid";
import type { Plane } from "./picture";

/** In the ink, the cells under the mark that is being lifted. */
export const COVERED = 3;

/** In corridors. A thicker band of ink on both sides of a mark is the two sides of its room. */
const THICKEST = 0.6;
/** In corridors. A larger mark is a figure or a coloured room, and what it hides cannot be told. */
const LARGEST_MARK = 3;

/** The offsets of the cells in a small disc. */
const ROUND_ABOUT = [-2, -1, 0, 1, 2]
  .flatMap((right, _, offsets) => offsets.map((below) => [right, below]))
  .filter(([right, below]) => Math.hypot(right, below) < 2.5);

/** The covered cells of a line, if a wall runs into them from both sides for at least `stub` cells. */
function bridgeAlong(values: Uint8Array, line: readonly number[], stub: number): number[] {
  const first = line.findIndex((cell) => values[cell] === COVERED);
  const last = line.findLastIndex((cell) => values[cell] === COVERED);
  for (let beyond = 1; beyond <= stub; beyond++) {
    if (values[line[first - beyond]] !== WALL || values[line[last + beyond]] !== WALL) return [];
  }
  return line.filter((cell) => values[cell] === COVERED);
}

/** Of the bridges in parallel lines, those that form a thin band clear of the mark's middle. */
function thinBands(bridges: readonly number[][], corridor: number): number[] {
  const middle = (bridges.length - 1) / 2;
  const cells: number[][] = [];
  for (let first = 0, end = 0; first < bridges.length; first = end + 1) {
    for (end = first; bridges[end]?.length > 0; ) end++;
    const isAside = Math.max(first - middle, middle - end + 1) > corridor / 4;
    if (isAside && end - first <= THICKEST * corridor) cells.push(...bridges.slice(first, end));
  }
  return cells.flat();
}

/** The angle of the walls round a mark. Their edges' angles are averaged fourfold, which makes right angles agree. */
function tiltRound({ width, height, values }: Plane, cover: Box, corridor: number): number {
  const reach = Math.ceil(2 * corridor);
  let cos = 0;
  let sin = 0;
  for (let y = Math.max(2, cover.top - reach); y < Math.min(height - 2, cover.bottom + reach); y++) {
    for (let x = Math.max(2, cover.left - reach); x < Math.min(width - 2, cover.right + reach); x++) {
      let across = 0;
      let down = 0;
      for (const [right, below] of ROUND_ABOUT) {
        if (values[(y + below) * width + x + right] !== WALL) continue;
        across += right;
        down += below;
      }
      const strength = across ** 2 + down ** 2;
      if (strength === 0) continue;
      cos += strength * Math.cos(4 * Math.atan2(down, across));
      sin += strength * Math.sin(4 * Math.atan2(down, across));
    }
  }
  return Math.atan2(sin, cos) / 4;
}

/** A mark that is wider than its corridor hides a stretch of wall, which must not become a door. */
export function wallsUnder(ink: Plane, cover: Box, corridor: number, wall: number): number[] {
  const { width, values } = ink;
  if (extentOf(cover) < corridor / 2 || extentOf(cover) > LARGEST_MARK * corridor) return [];
  const { x, y } = middleOf(cover);
  const tilt = tiltRound(ink, cover, corridor);
  // A wall that runs into a mark shows more of itself than one that passes by.
  const stub = wall + 1;
  const reach = Math.ceil(0.75 * extentOf(cover)) + stub;
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const bandsAt = (angle: number): number[] => {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const lineAt = (aside: number): number[] =>
      offsets.map(
        (along) =>
          Math.round(y + along * sin + aside * cos) * width + Math.round(x + along * cos - aside * sin),
      );
    return thinBands(
      offsets.map((aside) => bridgeAlong(values, lineAt(aside), stub)),
      corridor,
    );
  };
  return [...bandsAt(tilt), ...bandsAt(tilt + Math.PI / 2)];
}
