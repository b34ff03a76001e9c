// A small picture of a cube's U, F and R faces, drawn without a canvas.
import { FACES, type Face } from "../../src-renderer/core/cube/face";
import { type State, sizeOf } from "../../src-renderer/core/cube/state";
import { channelsOf, type Hexes } from "../../src-renderer/shared/colours/schemes";

type Point = readonly [x: number, y: number];

const HALF_WIDTH = Math.sqrt(3) / 4;

/** Each face's top left corner and its two edges, in a picture 1 wide and 1 high. */
const SIDES: readonly { face: Face; corner: Point; across: Point; down: Point; light: number }[] = [
  { face: "U", corner: [0.5, 0], across: [HALF_WIDTH, 0.25], down: [-HALF_WIDTH, 0.25], light: 1 },
  { face: "F", corner: [0.5 - HALF_WIDTH, 0.25], across: [HALF_WIDTH, 0.25], down: [0, 0.5], light: 0.96 },
  { face: "R", corner: [0.5, 0.5], across: [HALF_WIDTH, -0.25], down: [0, 0.5], light: 0.86 },
];
const BODY = [0.1, 0.1, 0.12];
/** The share of a cubie's width that its sticker leaves bare at each edge. */
const MARGIN = 0.07;
/** Four samples smooth a pixel's edges. */
const SAMPLES: readonly Point[] = [
  [0.375, 0.125],
  [0.875, 0.375],
  [0.125, 0.625],
  [0.625, 0.875],
];

function colourAt(
  state: State,
  paints: ReadonlyMap<string, number[]>,
  x: number,
  y: number,
): number[] | undefined {
  const size = sizeOf(state);
  for (const { face, corner, across, down, light } of SIDES) {
    const right = x - corner[0];
    const below = y - corner[1];
    const area = across[0] * down[1] - across[1] * down[0];
    const column = (size * (right * down[1] - below * down[0])) / area;
    const row = (size * (below * across[0] - right * across[1])) / area;
    if (Math.min(column, row) < 0 || Math.max(column, row) >= size) continue;
    if (Math.max(Math.abs((column % 1) - 0.5), Math.abs((row % 1) - 0.5)) > 0.5 - MARGIN) return BODY;
    const letter = state[(FACES.indexOf(face) * size + Math.floor(row)) * size + Math.floor(column)];
    return paints.get(letter)?.map((channel) => channel * light);
  }
  return undefined;
}

/** Square, as Chromium wants a bitmap: blue, green, red and alpha, the colours multiplied by the alpha. */
export function cubePixels(state: State, hexes: Hexes, width: number): Uint8ClampedArray {
  const paints = new Map(FACES.map((face) => [face, channelsOf(hexes[face])]));
  const pixels = new Uint8ClampedArray(width * width * 4);
  const share = 255 / SAMPLES.length;
  for (let pixel = 0; pixel < width * width; pixel++) {
    for (const [x, y] of SAMPLES) {
      const colour = colourAt(
        state,
        paints,
        ((pixel % width) + x) / width,
        (Math.floor(pixel / width) + y) / width,
      );
      if (!colour) continue;
      for (let channel = 0; channel < 3; channel++)
        pixels[pixel * 4 + channel] += colour[2 - channel] * share;
      pixels[pixel * 4 + 3] += share;
    }
  }
  return pixels;
}
