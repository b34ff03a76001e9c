import { mean, range, solveLinear } from "../numbers";
import type { Rgb } from "../pixels";

/**
 * A colour on logarithmic scales, where a change of light moves every sticker by about the same step:
 * red against green, yellow against blue, and lightness, which counts for less.
 */
export type Tint = readonly number[];

/** Keeps the noise in a dark channel from counting as a large change. */
const DARKNESS = 25;
const LIGHTNESS_WEIGHT = 0.3;

export function tintOf(colour: Rgb): Tint {
  const [red, green, blue] = colour.map((channel) => Math.log(channel + DARKNESS));
  return [
    (red - green) / Math.SQRT2,
    (red + green - 2 * blue) / Math.sqrt(6),
    (LIGHTNESS_WEIGHT * (red + green + blue)) / Math.sqrt(3),
  ];
}

export function minus(a: Tint, b: Tint): Tint {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function tintDistance(a: Tint, b: Tint): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

export function meanTint(tints: readonly Tint[]): Tint {
  return range(3).map((axis) => mean(tints.map((tint) => tint[axis])));
}

/** How many stickers the belief in the usual scatter is worth. */
const USUAL_WORTH = 4;
/** The degrees of freedom of Student's distribution: few, since glare and logos throw stickers far out. */
const FREEDOM = 5;

/** How unlikely a tint is, as a negative logarithm, for a colour that has been seen as these. */
export function costAgainst(tints: readonly Tint[], usualScatter: number): (tint: Tint) => number {
  const middle = meanTint(tints);
  const offsets = tints.map((tint) => minus(tint, middle));
  const covariance = range(3).map((row) =>
    range(3).map((column) => {
      const usual = row === column ? USUAL_WORTH * usualScatter ** 2 : 0;
      return (
        offsets.reduce((total, offset) => total + offset[row] * offset[column], usual) /
        (tints.length + USUAL_WORTH)
      );
    }),
  );
  const [[a, b, c], [, d, e], [, , f]] = covariance;
  const width = Math.log(a * (d * f - e * e) - b * (b * f - e * c) + c * (b * e - d * c)) / 2;
  const inverse = range(3).map((row) =>
    solveLinear(
      covariance,
      range(3).map((column) => Number(row === column)),
    ),
  );
  return (tint) => {
    const offset = minus(tint, middle);
    let squared = 0;
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++)
        squared += offset[row] * inverse[row][column] * offset[column];
    }
    return width + ((FREEDOM + 3) / 2) * Math.log(1 + squared / FREEDOM);
  };
}
