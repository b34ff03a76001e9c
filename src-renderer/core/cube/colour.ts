import type { Face } from "./face";

/** Every colour that the game can name. */
export const COLOURS = [
  "white",
  "yellow",
  "green",
  "blue",
  "orange",
  "red",
  "purple",
  "cyan",
  "black",
  "pink",
] as const;
export type Colour = (typeof COLOURS)[number];

/** The colour that each letter of a state stands for. */
export type Palette = Readonly<Record<Face, Colour>>;

export const STANDARD_PALETTE: Palette = {
  U: "white",
  R: "red",
  F: "green",
  D: "yellow",
  L: "orange",
  B: "blue",
};
