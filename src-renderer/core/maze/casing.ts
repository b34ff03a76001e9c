import type { Picture } from "../picture";

/** The colour of a border round the route. */
export type Casing = "white" | "black";

/** The casing's width, as a multiple of the route's. */
export const CASING_WIDTH = 1.9;

/** More than a pair of marks would cover. */
const MUCH_RED = 0.03;
const MOST_SAMPLES = 200_000;

/** In a picture with much red of its own, the route needs a border, as unlike the rest as can be. */
export function casingFor({ data }: Picture): Casing | undefined {
  const stride = 4 * (Math.floor(data.length / 4 / MOST_SAMPLES) | 1);
  let [reds, others, lightness] = [0, 0, 0];
  for (let at = 0; at < data.length; at += stride) {
    const [red, green, blue, alpha] = data.subarray(at, at + 4);
    if (alpha >= 128 && red > 110 && red > 1.8 * Math.max(green, blue)) reds++;
    else {
      others++;
      lightness += alpha < 128 ? 255 : (red + green + blue) / 3;
    }
  }
  if (reds < MUCH_RED * (reds + others)) return undefined;
  return lightness < 128 * others ? "white" : "black";
}
