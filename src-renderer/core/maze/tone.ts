import type { Picture } from "../picture";
import { clamp, type Plane } from "./plane";

export type Shade = "dark" | "light";

function luma(data: Uint8ClampedArray, offset: number): number {
  return (77 * data[offset] + 150 * data[offset + 1] + 29 * data[offset + 2]) >> 8;
}

/** What to put behind transparent pixels: white, unless nearly all the ink would vanish on it. */
export function backdropFor({ data }: Picture): Shade {
  let darkInk = 0;
  let lightInk = 0;
  for (let offset = 0; offset < data.length; offset += 4) {
    if (luma(data, offset) < 200) darkInk += data[offset + 3];
    else lightInk += data[offset + 3];
  }
  return darkInk * 200 < lightInk ? "dark" : "light";
}

/** A channel is read in place of brightness if its edges are this many times as strong. */
const CLEARER = 3;

/** The channel in which coloured walls stand out, if brightness hardly shows them: blue on black, or red on green. */
function clearerChannel({ width, height, data }: Picture): number | undefined {
  const edges = [0, 0, 0];
  let inBrightness = 0;
  for (let y = 0; y < height; y += Math.ceil(height / 100)) {
    for (let offset = 4 * y * width + 8; offset < 4 * (y + 1) * width; offset += 4) {
      const before = offset - 8;
      inBrightness +=
        (luma(data, offset) - luma(data, before)) ** 2 + (data[offset + 3] - data[before + 3]) ** 2;
      for (let channel = 0; channel < 3; channel++)
        edges[channel] += (data[offset + channel] - data[before + channel]) ** 2;
    }
  }
  const strongest = Math.max(...edges);
  return strongest > CLEARER * inBrightness ? edges.indexOf(strongest) : undefined;
}

/** The picture in greys, from 0 for black to 255 for white. */
export function tonesOf(picture: Picture, backdrop: Shade): Plane {
  const { width, height, data } = picture;
  const channel = clearerChannel(picture);
  const behind = backdrop === "light" ? 255 : 0;
  const values = new Uint8Array(width * height);
  for (let pixel = 0; pixel < values.length; pixel++) {
    const alpha = data[4 * pixel + 3];
    const tone = channel === undefined ? luma(data, 4 * pixel) : data[4 * pixel + channel];
    values[pixel] = (tone * alpha + behind * (255 - alpha)) / 255;
  }
  return { width, height, values };
}

export function negative(tones: Plane): Plane {
  const values = new Uint8Array(tones.values.length);
  for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = 255 - tones.values[pixel];
  return { ...tones, values };
}

/** Each pixel blended with the eight round it, which evens out a photo's grain. */
export function smoothed(tones: Plane): Plane {
  const { width, height } = tones;
  const values = tones.values.slice();
  const rowAt = (at: number): number => tones.values[at - 1] + tones.values[at] + tones.values[at + 1];
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++)
      values[at] = (rowAt(at - width) + rowAt(at) + rowAt(at + width)) / 9;
  }
  return { width, height, values };
}

/** The two tones that best stand for a picture. */
export interface TwoTones {
  readonly dark: number;
  readonly light: number;
  /** The share of the picture's variance that they explain: 1 for pure black and white. */
  readonly purity: number;
}

/** Otsu's method: the split of the histogram that sets its two halves furthest apart. */
export function twoTonesOf({ values }: Plane): TwoTones {
  const counts = new Uint32Array(256);
  for (let pixel = 0; pixel < values.length; pixel++) counts[values[pixel]]++;
  const total = counts.reduce((sum, count, tone) => sum + count * tone, 0);
  const mean = total / values.length;
  const variance = counts.reduce((sum, count, tone) => sum + count * (tone - mean) ** 2, 0);

  let best: TwoTones = { dark: mean, light: mean, purity: 0 };
  let darkCount = 0;
  let darkTotal = 0;
  for (let tone = 0; tone < 255; tone++) {
    darkCount += counts[tone];
    darkTotal += counts[tone] * tone;
    const lightCount = values.length - darkCount;
    if (darkCount === 0 || lightCount === 0) continue;
    const dark = darkTotal / darkCount;
    const light = (total - darkTotal) / lightCount;
    const purity = (darkCount * lightCount * (light - dark) ** 2) / values.length / variance;
    if (purity > best.purity) best = { dark, light, purity };
  }
  return best;
}

/** Light area over dark area, counted between each row's first and last edge so that margins have no say. */
export function lightToDark({ width, height, values }: Plane, cut: number): number {
  let light = 0;
  let dark = 0;
  for (let row = 0; row < width * height; row += width) {
    let runStart = -1;
    for (let pixel = row + 1; pixel < row + width; pixel++) {
      const wasDark = values[pixel - 1] < cut;
      if (values[pixel] < cut === wasDark) continue;
      if (runStart >= 0 && wasDark) dark += pixel - runStart;
      else if (runStart >= 0) light += pixel - runStart;
      runStart = pixel;
    }
  }
  return (light + 1) / (dark + 1);
}

/** The tone halfway across the average edge. Unlike the histogram's split, margins do not shift it. */
export function edgeTone({ values }: Plane): number {
  let total = 0;
  let weight = 0;
  for (let pixel = 1; pixel < values.length; pixel++) {
    const step = Math.abs(values[pixel] - values[pixel - 1]);
    total += (step * (values[pixel] + values[pixel - 1])) / 2;
    weight += step;
  }
  return total / weight;
}

/** Enlarges by a whole factor with a cubic curve, which recovers lines that fall between pixels. */
export function enlarged(tones: Plane, factor: number): Plane {
  return stretchedAndTransposed(stretchedAndTransposed(tones, factor), factor);
}

function stretchedAndTransposed({ width, height, values }: Plane, factor: number): Plane {
  const result = new Uint8Array(values.length * factor);
  for (let x = 0; x < width * factor; x++) {
    const source = (x + 0.5) / factor - 0.5;
    const taps = [-1, 0, 1, 2].map((offset) => Math.floor(source) + offset);
    const weights = taps.map((tap) => cubicWeight(Math.abs(tap - source)));
    const columns = taps.map((tap) => clamp(tap, 0, width - 1));
    for (let y = 0; y < height; y++) {
      let tone = 0;
      for (let tap = 0; tap < 4; tap++) tone += weights[tap] * values[y * width + columns[tap]];
      result[x * height + y] = clamp(Math.round(tone), 0, 255);
    }
  }
  return { width: height, height: width * factor, values: result };
}

/** Keys' kernel at its sharpest, since it is used on pictures that are too soft. */
function cubicWeight(distance: number): number {
  return distance < 1 ? distance ** 3 - 2 * distance ** 2 + 1 : -(distance - 1) * (distance - 2) ** 2;
}
