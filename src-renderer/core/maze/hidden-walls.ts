import { type Box, extentOf, middleOf } from "./box";
import { WALL } from "./grid";
import type { Plane } from "./plane";
import { tiltRound } from "./tilt";

/** In the ink, the cells under the mark that is being lifted. */
export const COVERED = 3;

/** In corridors. A thicker band of ink on both sides of a mark is the two sides of its room. */
const THICKEST = 0.6;
/** In corridors. A larger mark is a figure or a coloured room, and what it hides cannot be told. */
const LARGEST_MARK = 3;

/** In corridors. */
const NARROWEST_DOOR = 0.85;
/** In cells: how far from a blurred mark its wall may resume. */
const HALO = [1, 2];

/** The covered cells of a line that has wall on both sides of them. */
interface Bridge {
  readonly cells: readonly number[];
  /** It spans less than a corridor, so it cannot be a doorway. */
  readonly isShort: boolean;
}

/** A wall that runs into a mark shows more of itself than one that passes by: `stub` cells. */
function bridgeAlong(
  values: Uint8Array,
  line: readonly number[],
  stub: number,
  corridor: number,
): Bridge | undefined {
  const first = line.findIndex((cell) => values[cell] === COVERED);
  const last = line.findLastIndex((cell) => values[cell] === COVERED);
  const isWall = (index: number): boolean => values[line[index]] === WALL;
  const runsOn = (from: number, step: number): boolean =>
    Array.from({ length: stub }, (_, beyond) => from + step * beyond).every(isWall);
  const from = HALO.map((by) => first - by).find(isWall);
  const to = HALO.map((by) => last + by).find(isWall);
  if (first < 0 || from === undefined || to === undefined) return undefined;
  // The mark may leave only the tip of a wall, but a figure's outline is thin on both sides.
  if (to - from - 1 < NARROWEST_DOOR * corridor && (runsOn(from, -1) || runsOn(to, 1)))
    return { cells: line.slice(from + 1, to), isShort: true };
  const cells = line.filter((cell) => values[cell] === COVERED);
  return runsOn(first - 1, -1) && runsOn(last + 1, 1) ? { cells, isShort: false } : undefined;
}

/** Of the bridges in parallel lines, those that form a thin band clear of the mark's middle. */
function thinBands(bridges: readonly (Bridge | undefined)[], corridor: number): number[] {
  const middle = (bridges.length - 1) / 2;
  const cells: number[] = [];
  for (let first = 0, end = 0; first < bridges.length; first = end + 1) {
    for (end = first; bridges[end]; ) end++;
    const band = bridges.slice(first, end).flatMap((bridge) => bridge ?? []);
    const aside = Math.max(first - middle, middle - end + 1);
    const isAside = aside > (band.some(({ isShort }) => isShort) ? 0 : corridor / 4);
    if (isAside && band.length <= THICKEST * corridor) cells.push(...band.flatMap((bridge) => bridge.cells));
  }
  return cells;
}

/** A mark that is wide, or off its corridor's middle, hides a stretch of wall, which must not become a door. */
export function wallsUnder(ink: Plane, cover: Box, corridor: number, wall: number): number[] {
  const { width, values } = ink;
  if (extentOf(cover) < corridor / 3 || extentOf(cover) > LARGEST_MARK * corridor) return [];
  // From between two cells, the least tilt would step over a thin wall.
  const middle = middleOf(cover);
  const [x, y] = [middle.x, middle.y].map(Math.round);
  const tilt = tiltRound(ink, cover, corridor);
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
      offsets.map((aside) => bridgeAlong(values, lineAt(aside), stub, corridor)),
      corridor,
    );
  };
  return [...bandsAt(tilt), ...bandsAt(tilt + Math.PI / 2)];
}
