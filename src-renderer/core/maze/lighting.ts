import { clamp, type Plane } from "./plane";

const TILES_ACROSS = 96;
const SMALLEST_TILE = 4;
/** In tiles. Anything dark and narrower than twice this is ink; anything wider is shadow. */
const INK_REACH = 11;
/** Paper is never taken to be darker than this share of its brightest part: that is a table, or ink. */
const DEEPEST_SHADOW = 0.35;
const EVEN_ENOUGH = 0.92;

/** Takes the shadows out of a photo of dark ink on paper. An evenly lit picture comes back as it is. */
export function evenlyLit(tones: Plane): Plane {
  const tile = Math.max(SMALLEST_TILE, Math.ceil(Math.max(tones.width, tones.height) / TILES_ACROSS));
  // Spreading the light wipes out the ink; shrinking it again puts a shadow's edge back in its place.
  const paper = spread(spread(brightestOfTiles(tones, tile), Math.max), Math.min);
  const brightest = Math.max(...paper.values);
  if (Math.min(...paper.values) >= brightest * EVEN_ENOUGH) return tones;

  const { width, height } = tones;
  const values = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const light = Math.max(brightest * DEEPEST_SHADOW, sample(paper, x / tile - 0.5, y / tile - 0.5));
      values[y * width + x] = Math.min(255, (255 * tones.values[y * width + x]) / light);
    }
  }
  return { width, height, values };
}

function brightestOfTiles(tones: Plane, tile: number): Plane {
  const width = Math.ceil(tones.width / tile);
  const height = Math.ceil(tones.height / tile);
  const values = new Uint8Array(width * height);
  for (let y = 0; y < tones.height; y++) {
    const row = Math.floor(y / tile) * width;
    for (let x = 0; x < tones.width; x++) {
      const index = row + ((x / tile) | 0);
      values[index] = Math.max(values[index], tones.values[y * tones.width + x]);
    }
  }
  return { width, height, values };
}

function spread({ width, height, values }: Plane, pick: (a: number, b: number) => number): Plane {
  const along = (source: Uint8Array, stride: number, length: number): Uint8Array =>
    source.map((own, index) => {
      const position = Math.floor(index / stride) % length;
      const last = Math.min(INK_REACH, length - 1 - position);
      let picked = own;
      for (let offset = Math.max(-INK_REACH, -position); offset <= last; offset++) {
        picked = pick(picked, source[index + offset * stride]);
      }
      return picked;
    });
  return { width, height, values: along(along(values, 1, width), width, height) };
}

function sample({ width, height, values }: Plane, atX: number, atY: number): number {
  const x = clamp(atX, 0, width - 1);
  const y = clamp(atY, 0, height - 1);
  const across = x - Math.floor(x);
  const down = y - Math.floor(y);
  const topLeft = Math.floor(y) * width + Math.floor(x);
  const bottomLeft = down > 0 ? topLeft + width : topLeft;
  const right = across > 0 ? 1 : 0;
  const top = values[topLeft] * (1 - across) + values[topLeft + right] * across;
  const bottom = values[bottomLeft] * (1 - across) + values[bottomLeft + right] * across;
  return top * (1 - down) + bottom * down;
}
