import type { Picture } from "../picture";
import { type Box, boxOf, extentOf, gapBetween, unionOf } from "./box";
import { floodsOf } from "./flood";
import { type Colour, colourDistance, RARE, rareColours } from "./rare-colours";

/** A dot, an arrow, a word or a figure, in colours that the walls and the floor don't have. */
export interface Mark extends Box {
  /** As y × width + x. */
  readonly pixels: readonly number[];
  readonly colour: Colour;
}

/** A mark has at least this share of rare colour; the rest is its soft edge. */
const LEAST_RARE = 0.2;
/** The smaller patches of a picture that has more are left as they are. */
const MOST_PATCHES = 400;
const SAME_COLOUR = 70;

export function areAlike(a: Mark, b: Mark): boolean {
  return colourDistance(a.colour, b.colour) < SAME_COLOUR;
}

function patchesOf(picture: Picture): Mark[] {
  const rarities = rareColours(picture);
  if (!rarities) return [];
  const { width, values } = rarities;
  const unvisited = values.map((rarity) => Math.min(1, rarity));
  const flood = floodsOf({ ...rarities, values: unvisited }, "corners");
  const pixelOf = (cell: number): number =>
    (Math.floor(cell / width) - 1) * picture.width + (cell % width) - 1;

  const patches: Mark[] = [];
  for (let seed = values.indexOf(RARE); seed >= 0; seed = values.indexOf(RARE, seed + 1)) {
    if (unvisited[seed] === 0) continue;
    const cells = flood([seed], 1, 0);
    const rare = cells.filter((cell) => values[cell] === RARE).map(pixelOf);
    if (rare.length < LEAST_RARE * cells.length) continue;
    const pixels = Array.from(cells, pixelOf);
    const colour = [0, 1, 2].map(
      (channel) => rare.reduce((sum, pixel) => sum + picture.data[4 * pixel + channel], 0) / rare.length,
    );
    patches.push({ ...boxOf(pixels, picture.width), pixels, colour });
  }
  return patches.sort((a, b) => b.pixels.length - a.pixels.length).slice(0, MOST_PATCHES);
}

/** The parts of a figure overlap, and the letters of a word stand close in one colour. */
function belongTogether(a: Mark, b: Mark): boolean {
  const gap = gapBetween(a, b);
  return gap < 0 || (areAlike(a, b) && gap < Math.min(extentOf(a), extentOf(b)) / 2);
}

/** The picture's coloured marks, largest first. */
export function marksOf(picture: Picture): Mark[] {
  let groups: Mark[][] = [];
  for (const patch of patchesOf(picture)) {
    const joined = groups.filter((group) => group.some((other) => belongTogether(other, patch)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), patch]];
  }
  return groups
    .map((group) => ({ ...group[0], ...unionOf(group), pixels: group.flatMap(({ pixels }) => pixels) }))
    .sort((a, b) => b.pixels.length - a.pixels.length);
}
