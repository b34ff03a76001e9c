import { COLOURS, type Colour, STANDARD_PALETTE } from "../../cube/colour";
import { FACES } from "../../cube/face";
import { brightnessOf, saturationOf } from "../grid/sticker";
import { cheapest, sum } from "../numbers";
import type { Rgb } from "../picture";
import { assign } from "./assignment";
import { without } from "./lighting";
import { type Tint, tintDistance, tintOf } from "./tint";

/** How stickers usually come out in a photograph. */
export const PHOTOGRAPHED: Readonly<Record<Colour, Rgb>> = {
  white: [215, 215, 215],
  yellow: [210, 200, 55],
  green: [30, 160, 100],
  blue: [25, 70, 185],
  orange: [235, 105, 45],
  red: [195, 35, 55],
  purple: [115, 50, 160],
  cyan: [60, 190, 215],
  black: [28, 28, 30],
  pink: [235, 125, 170],
};

export const STANDARD_COLOURS: readonly Colour[] = FACES.map((face) => STANDARD_PALETTE[face]);

/** Rare names must fit much better than the usual ones: a neon red is nearly pink, and a light blue nearly cyan. */
const RARE_CUBE = 0.3;
const RARE_COLOUR = 0.05;

/** The colours as they would look in a white light of ordinary strength. */
function inDaylight(colours: readonly Rgb[]): Rgb[] {
  const palest = cheapest(colours, (colour) => -Math.min(...colour));
  const brightest = Math.max(...colours.map(brightnessOf), 1);
  const cast =
    saturationOf(palest) < 0.45
      ? palest.map((channel) => (channel + 1) / (brightnessOf(palest) + 1))
      : [1, 1, 1];
  const light = cast.map((factor) => (factor * brightest) / 225);
  return colours.map((colour) => without(light, colour));
}

/** Hue counts for more than strength: an overexposed yellow is still yellow. */
function hueOf(colour: Rgb): Tint {
  const [redness, yellowness, lightness] = tintOf(colour);
  const stretch = (Math.hypot(redness, yellowness) + 0.01) ** -0.6;
  return [redness * stretch, yellowness * stretch, lightness];
}

function bestNames(colours: readonly Rgb[], names: readonly Colour[]): { names: Colour[]; cost: number } {
  const costOf = (colour: Rgb, name: Colour): number => {
    const misfit = tintDistance(hueOf(colour), hueOf(PHOTOGRAPHED[name])) ** 2;
    const isPale = saturationOf(colour) < 0.25 && brightnessOf(colour) > 110;
    // Overexposure turns yellow white, and no rare colour is so pale.
    if (STANDARD_COLOURS.includes(name)) return isPale && name === "yellow" ? misfit / 4 : misfit;
    return misfit + (isPale ? 1 : RARE_COLOUR);
  };
  const costs = names.map((_, row) =>
    names.map((name) => (row < colours.length ? costOf(colours[row], name) : 0)),
  );
  const columns = assign(costs).slice(0, colours.length);
  return {
    names: columns.map((column) => names[column]),
    cost: sum(columns.map((column, row) => costs[row][column])),
  };
}

/** A different name for each of a cube's six colours. */
export function nameColours(colours: readonly Rgb[]): Colour[] {
  const lit = inDaylight(colours);
  const usual = bestNames(lit, STANDARD_COLOURS);
  const free = bestNames(lit, COLOURS);
  return free.cost + RARE_CUBE < usual.cost ? free.names : usual.names;
}
