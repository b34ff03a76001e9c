import type { Picture } from "../../picture";

/** Keeps the noise in black from counting as a large change. */
const DARKNESS = 30;

/** `Math.max` with no branch. In a noisy picture the processor would guess every other one wrong. */
function larger(one: number, other: number): number {
  const lead = one - other;
  return one - (lead & (lead >> 31));
}

/**
 * How sharply the colour changes at each pixel, in 200ths of the brightness there, so that a dim
 * picture has the same edges as a bright one. The outermost pixels count as edges.
 */
export function edgesOf({ width, height, data }: Picture): Uint8Array {
  const edges = new Uint8Array(width * height).fill(255);
  const row = width * 4;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const pixel = y * width + x;
      let steepest = 0;
      let brightest = 0;
      for (let at = pixel * 4; at < pixel * 4 + 3; at++) {
        const falling = data[at + row + 4] - data[at - row - 4];
        const rising = data[at - row + 4] - data[at + row - 4];
        const across = 2 * (data[at + 4] - data[at - 4]) + falling + rising;
        const down = 2 * (data[at + row] - data[at - row]) + falling - rising;
        steepest = larger(steepest, across * across + down * down);
        brightest = larger(brightest, data[at]);
      }
      edges[pixel] = Math.min(255, (50 * Math.sqrt(steepest)) / (brightest + DARKNESS));
    }
  }
  return edges;
}
