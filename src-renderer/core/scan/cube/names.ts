import { COLOURS, type Colour, STANDARD_PALETTE } from "../../cube/colour";
import { FACES } from "../../cube/face";
import { type Expected, expectColour, fitColours, type Spread, sampleOf } from "../colour-fit";
import type { Rgb } from "../pixels";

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

/** How far a cube's colour may be from what is usual for its name. */
const FROM_NAME: Spread = [0.15, 0.12, 0.25];
/** Greens run from lime to teal, and blues from navy to sky. */
const WIDER: Partial<Record<Colour, Spread>> = { green: [0.18, 0.25, 0.25], blue: [0.15, 0.17, 0.25] };
/** Rare names must fit much better than the usual ones: a neon red is nearly pink, and a light blue nearly cyan. */
const RARE_CUBE = 4.5;
const RARE_COLOUR = 1;
const BEAM = 60;

export function expectName(name: Colour): Expected {
  return expectColour(PHOTOGRAPHED[name], WIDER[name] ?? FROM_NAME);
}

/** A different name for each of a cube's six colours. */
export function nameColours(colours: readonly Rgb[]): readonly Colour[] {
  const samples = colours.map((colour) => [sampleOf({ colour, unevenness: 0 })]);
  const tried = (names: readonly Colour[]) => {
    const rare = names.filter((name) => !STANDARD_COLOURS.includes(name)).length;
    const rarity = rare > 0 ? RARE_CUBE + rare * RARE_COLOUR : 0;
    return { names, cost: fitColours(names.map(expectName), samples).cost + rarity };
  };
  let beam = [tried([])];
  while (beam[0].names.length < colours.length) {
    beam = beam
      .flatMap(({ names }) =>
        COLOURS.flatMap((name) => (names.includes(name) ? [] : tried([...names, name]))),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, BEAM);
  }
  return beam[0].names;
}
