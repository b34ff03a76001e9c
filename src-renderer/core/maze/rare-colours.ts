import type { Picture } from "../picture";
import { framed, type Plane } from "./plane";

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly number[];

/** Colours that are a little unlike the scenery, as a mark's soft edge is, and those that are quite unlike it. */
export const ODD = 1;
export const RARE = 2;
const UNLIKE = { [ODD]: 36, [RARE]: 64 };

const TILES_ACROSS = 32;
/** A colour that shows in this share of the picture's tiles is scenery. */
const WIDESPREAD = 0.08;
const BINS = 4096;

export function colourDistance(a: Colour, b: Colour): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

function binAt(data: Uint8ClampedArray, offset: number): number {
  return ((data[offset] >> 4) << 8) | (data[offset + 1] & 0xf0) | (data[offset + 2] >> 4);
}

function colourOf(bin: number): Colour {
  return [bin >> 8, (bin >> 4) & 15, bin & 15].map((level) => 16 * level + 8);
}

/** One of the picture's colours: how many pixels have it, and a bit for each tile in which it shows. */
interface Swatch {
  readonly bin: number;
  readonly colour: Colour;
  readonly pixels: number;
  readonly tiles: Int32Array;
}

function swatchesOf({ width, height, data }: Picture): Swatch[] {
  const counts = new Uint32Array(BINS);
  const tiles = new Int32Array(BINS * TILES_ACROSS);
  const columnBits = Int32Array.from({ length: width }, (_, x) => 1 << ((x * TILES_ACROSS) / width));
  for (let y = 0, offset = 0; y < height; y++) {
    const row = Math.floor((y * TILES_ACROSS) / height);
    for (let x = 0; x < width; x++, offset += 4) {
      if (data[offset + 3] < 128) continue;
      const bin = binAt(data, offset);
      counts[bin]++;
      tiles[bin * TILES_ACROSS + row] |= columnBits[x];
    }
  }
  return Array.from(counts.keys())
    .filter((bin) => counts[bin] > 0)
    .map((bin) => ({
      bin,
      colour: colourOf(bin),
      pixels: counts[bin],
      tiles: tiles.subarray(bin * TILES_ACROSS, (bin + 1) * TILES_ACROSS),
    }));
}

function tilesUnder(swatches: readonly Swatch[]): number {
  let count = 0;
  for (let row = 0; row < TILES_ACROSS; row++) {
    let bits = 0;
    for (const { tiles } of swatches) bits |= tiles[row];
    for (; bits !== 0; bits &= bits - 1) count++;
  }
  return count;
}

/** How far a colour is from every blend of paper and ink, the two that the soft edges of walls mix. */
function blendDistances(swatches: readonly Swatch[]): (colour: Colour) => number {
  const paper = swatches.reduce((most, swatch) => (swatch.pixels > most.pixels ? swatch : most)).colour;
  const [ink] = swatches
    .filter(({ colour }) => colourDistance(colour, paper) > UNLIKE[RARE])
    .map(({ colour }, _, others) => ({
      colour,
      spread: tilesUnder(others.filter((other) => colourDistance(other.colour, colour) < UNLIKE[ODD])),
    }))
    .map(({ colour, spread }) => ({ colour, weight: spread ** 2 * colourDistance(colour, paper) }))
    .sort((a, b) => b.weight - a.weight);
  const axis = paper.map((part, index) => (ink ? ink.colour[index] - part : 1));
  return (colour) => {
    const along = axis.reduce((sum, part, index) => sum + part * (colour[index] - paper[index]), 0);
    return Math.sqrt(Math.max(0, colourDistance(colour, paper) ** 2 - (along / Math.hypot(...axis)) ** 2));
  };
}

/**
 * Walls and floor show all over a picture, whatever their colours; a mark's colour shows in few places.
 * Gives `ODD` or `RARE` for the pixels of such colours, inside a rim of one pixel, or nothing if there are none.
 */
export function rareColours(picture: Picture): Plane | undefined {
  const swatches = swatchesOf(picture);
  if (swatches.length < 2) return undefined;
  const { width, height, data } = picture;
  const most = WIDESPREAD * Math.min(width, TILES_ACROSS) * Math.min(height, TILES_ACROSS);
  const fromBlends = blendDistances(swatches);
  const isUnlikeScenery = (colour: Colour, by: number): boolean =>
    fromBlends(colour) > by &&
    tilesUnder(swatches.filter((other) => colourDistance(other.colour, colour) < by)) < most;

  const rarities = new Uint8Array(BINS);
  for (const { bin, colour } of swatches) {
    if (isUnlikeScenery(colour, UNLIKE[ODD]))
      rarities[bin] = isUnlikeScenery(colour, UNLIKE[RARE]) ? RARE : ODD;
  }
  if (!rarities.includes(RARE)) return undefined;
  const values = new Uint8Array(width * height);
  for (let pixel = 0; pixel < values.length; pixel++)
    if (data[4 * pixel + 3] >= 128) values[pixel] = rarities[binAt(data, 4 * pixel)];
  return framed({ width, height, values }, 1, 0);
}
