// How a cube's six colours may look in one picture. The light moves them all alike, a camera makes them all more or
// less vivid, and each may differ from what was expected of it. Costs are negative log likelihoods.
import { brightnessOf, type Sticker } from "./grid/sticker";
import { range, solveLinear } from "./numbers";
import type { Rgb } from "./pixels";

/** Red against green, yellow against blue, and brightness. Only the last changes with the exposure. */
type Shade = readonly number[];

/** A sticker, or the mean of several alike. */
export interface Sample {
  readonly shade: Shade;
  /** By how much its variance exceeds a clean sticker's. */
  readonly roughness: number;
}

/** Standard deviations of a colour's vividness, hue and brightness. */
export type Spread = readonly [vividness: number, hue: number, brightness: number];

/** Standard deviations: of the light's three parts, of a camera's vividness, and among stickers of one colour. */
const LIGHT = [0.06, 0.12, 0.35];
const VIVIDNESS = 0.13;
const SCATTER: Spread = [0.1, 0.05, 0.15];
/** Greys have no hue to speak of, and are much the same on every cube. */
const GREY = 0.3;
const GREY_SPREAD = 0.03;
/** In levels. It is little beside white, and much beside black. */
const GREY_NOISE = 5;
/** Keeps the noise in a colour's darkest channel from counting as a large change. */
const DARKNESS = 0.17;
/** A sticker this uneven has twice the variance. */
const ROUGH = 0.25;
/** The degrees of freedom of Student's distribution: few, since glare and logos throw stickers far out. */
const FREEDOM = 6;

function shadeOf(colour: Rgb): Shade {
  const brightness = brightnessOf(colour) + 10;
  const [red, green, blue] = colour.map((channel) => Math.log((channel + 10) / brightness + DARKNESS));
  return [(red - green) / Math.SQRT2, (red + green - 2 * blue) / Math.sqrt(6), Math.log(brightness)];
}

export function sampleOf({ colour, unevenness }: Sticker): Sample {
  return { shade: shadeOf(colour), roughness: 1 + (unevenness / ROUGH) ** 2 };
}

/** One of the three directions in which a colour varies: its vividness, its hue or its brightness. */
interface Axis {
  /** How far along it a shade lies from the expected one. */
  offset(shade: Shade): number;
  /** How far the three parts of the light, and the camera's vividness, move the colour along it. */
  readonly pulls: readonly number[];
  /** The variances of the colour from what was expected, and of its stickers from each other. */
  readonly own: number;
  readonly scatter: number;
}

export type Expected = readonly Axis[];

export function expectColour(colour: Rgb, spread: Spread): Expected {
  const middle = shadeOf(colour);
  const vividness = Math.hypot(middle[0], middle[1]);
  const hue = Math.atan2(middle[1], middle[0]);
  const directions = [
    [Math.cos(hue), Math.sin(hue), 0],
    [-Math.sin(hue), Math.cos(hue), 0],
    [0, 0, 1],
  ];
  const deviation = (of: Spread, axis: number): number =>
    vividness < GREY && axis < 2 ? GREY_SPREAD + GREY_NOISE / (brightnessOf(colour) + 10) : of[axis];
  return directions.map(([x, y, z], axis) => ({
    offset: (shade) => x * (shade[0] - middle[0]) + y * (shade[1] - middle[1]) + z * (shade[2] - middle[2]),
    pulls: [x * LIGHT[0], y * LIGHT[1], z * LIGHT[2], axis === 0 ? vividness * VIVIDNESS : 0],
    own: deviation(spread, axis) ** 2,
    scatter: deviation(SCATTER, axis) ** 2,
  }));
}

/** What the samples of one colour say along one of its axes. */
function summarise(axis: Axis, samples: readonly Sample[]): { mean: number; weight: number; cost: number } {
  let weight = 0;
  let total = 0;
  let squares = 0;
  let widths = 0;
  for (const { shade, roughness } of samples) {
    const variance = axis.scatter * roughness;
    const offset = axis.offset(shade);
    weight += 1 / variance;
    total += offset / variance;
    squares += (offset * offset) / variance;
    widths += Math.log(variance);
  }
  const mean = weight > 0 ? total / weight : 0;
  return { mean, weight, cost: (squares - mean * total + widths + Math.log(1 + axis.own * weight)) / 2 };
}

interface Fit {
  readonly cost: number;
  /** The cost of one more sample having this colour. */
  costOf(sample: Sample, colour: number): number;
}

const dot = (one: readonly number[], other: readonly number[]): number =>
  one.reduce((total, value, at) => total + value * other[at], 0);

/** The likeliest look of the colours, if each has these samples. */
export function fitColours(expected: readonly Expected[], samples: readonly (readonly Sample[])[]): Fit {
  const lines = expected.map((axes, colour) =>
    axes.map((axis) => {
      const { mean, weight, cost } = summarise(axis, samples[colour]);
      return { axis, mean, weight, cost, trust: weight / (1 + axis.own * weight) };
    }),
  );
  const matrix = range(4).map((row) => range(4).map((column) => Number(row === column)));
  const values = [0, 0, 0, 0];
  let cost = 0;
  for (const { axis, mean, trust, cost: own } of lines.flat()) {
    cost += own + (trust * mean * mean) / 2;
    for (let row = 0; row < 4; row++) {
      values[row] += trust * axis.pulls[row] * mean;
      for (let column = 0; column < 4; column++)
        matrix[row][column] += trust * axis.pulls[row] * axis.pulls[column];
    }
  }
  const light = solveLinear(matrix, values);
  return {
    cost: cost - dot(light, values) / 2,
    costOf({ shade, roughness }, colour) {
      let squares = 0;
      let widths = 0;
      for (const { axis, mean, weight, trust } of lines[colour]) {
        const lit = dot(light, axis.pulls);
        const variance = axis.scatter * roughness + axis.own / (1 + axis.own * weight);
        squares += (axis.offset(shade) - lit - axis.own * trust * (mean - lit)) ** 2 / variance;
        widths += Math.log(variance);
      }
      return widths / 2 + ((FREEDOM + 3) / 2) * Math.log(1 + squares / FREEDOM);
    },
  };
}
