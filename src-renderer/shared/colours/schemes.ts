import { COLOURS, type Colour, type Palette, STANDARD_PALETTE } from "../../core/cube/colour";
import { FACES, type Face, mapFaces } from "../../core/cube/face";

export const SCHEME_IDS = ["standard", "japanese", "original", "natural", "colourBlind", "custom"] as const;
export type SchemeId = (typeof SCHEME_IDS)[number];

export type Hexes = Readonly<Record<Face, string>>;

/** How each letter of a state looks, and what it is called. */
export interface Scheme {
  readonly palette: Palette;
  readonly hexes: Hexes;
  /** Each sticker carries its letter's mark. */
  readonly marked: boolean;
}

export const PAINTS: Readonly<Record<Colour, string>> = {
  white: "#f7f7f2",
  yellow: "#ffd500",
  green: "#06a64f",
  blue: "#0b5fd9",
  orange: "#ff7a0d",
  red: "#d5172c",
  purple: "#8a34c4",
  cyan: "#2fd2e0",
  black: "#34353b",
  pink: "#ff8fc2",
};

/** Far apart in lightness as well as hue. */
const COLOUR_BLIND_PAINTS = {
  ...PAINTS,
  yellow: "#f5e93c",
  green: "#1fb99a",
  blue: "#1447c8",
  orange: "#f0940a",
  red: "#a81428",
};

const PALETTES: Readonly<Record<Exclude<SchemeId, "custom">, Palette>> = {
  standard: STANDARD_PALETTE,
  colourBlind: STANDARD_PALETTE,
  japanese: { ...STANDARD_PALETTE, D: "blue", B: "yellow" },
  original: { U: "red", D: "purple", F: "blue", B: "cyan", L: "green", R: "yellow" },
  natural: { U: "white", D: "black", F: "red", B: "green", L: "blue", R: "yellow" },
};

export const STANDARD_HEXES: Hexes = mapFaces((face) => PAINTS[STANDARD_PALETTE[face]]);

/** Red, green and blue from 0 to 1. */
export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255);
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(hex: string): string {
  const [red, green, blue] = channelsOf(hex).map((channel) => channel ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000000" : "#ffffff";
}

/** Gives each colour the nearest name that a nearer colour has not taken. */
function nameColours(hexes: Hexes): Palette {
  const distance = (face: Face, colour: Colour): number => {
    const paint = channelsOf(PAINTS[colour]);
    return Math.hypot(...channelsOf(hexes[face]).map((channel, index) => channel - paint[index]));
  };
  const pairs = FACES.flatMap((face) =>
    COLOURS.map((colour) => ({ face, colour, distance: distance(face, colour) })),
  );
  const names: Partial<Record<Face, Colour>> = {};
  for (const { face, colour } of pairs.sort((a, b) => a.distance - b.distance)) {
    if (!names[face] && !Object.values(names).includes(colour)) names[face] = colour;
  }
  return names as Palette;
}

/** `own` holds the colours of the player's real cube, which go before the scheme's. */
export function schemeFor(id: SchemeId, custom: Hexes, own?: Palette): Scheme {
  const marked = id === "colourBlind";
  if (id === "custom" && !own) return { palette: nameColours(custom), hexes: custom, marked };
  const palette = own ?? PALETTES[id === "custom" ? "standard" : id];
  return {
    palette,
    hexes: mapFaces((face) => (marked ? COLOUR_BLIND_PAINTS : PAINTS)[palette[face]]),
    marked,
  };
}
