import { COLOURS, type Colour, type Palette, STANDARD_PALETTE } from "../colour";
import { schemeOf, UNPAINTED } from "../diagnosis/scheme";
import { FACES, type Face, mapFaces } from "../face";
import { relabel } from "../letters";
import type { State } from "../state";
import { type Alphabet, colourOf } from "./symbols";

/** Stickers as face letters, with what the letters stand for. */
export interface Lettered {
  /** "?" for a sticker that is none of the six colours. */
  readonly state: State;
  /** When the text named colours. */
  readonly palette?: Palette;
  /** When the text used digits or other labels: the one that each letter replaces. */
  readonly labels?: Readonly<Record<Face, string>>;
}

/** Six entries: the wishes that can be granted, first come first served, and spares in the other places. */
function completed<T>(wishes: readonly (T | undefined)[], spares: readonly T[]): T[] {
  const left = [...new Set(spares)].filter((spare) => !wishes.includes(spare));
  return wishes.map((wish, index) =>
    wish !== undefined && wishes.indexOf(wish) === index ? wish : (left.shift() as T),
  );
}

/** The usual colours keep their usual letters, which matters where no centres say otherwise. */
function coloursByLetter(symbols: readonly string[]): Colour[] {
  const used = symbols.flatMap((symbol) => colourOf(symbol) ?? []);
  const usual = FACES.map((face) => used.find((colour) => colour === STANDARD_PALETTE[face]));
  return completed(usual, [...used, ...COLOURS]);
}

/** Face letters stay as they are; colours and labels are named after the faces to which they belong. */
export function letter(stickers: readonly string[], { kind, symbols }: Alphabet): Lettered {
  const spell = (meanings: readonly string[], meaningOf: (symbol: string) => string | undefined): State =>
    stickers
      .map((symbol) =>
        symbols.includes(symbol) ? FACES[meanings.indexOf(meaningOf(symbol) ?? "")] : UNPAINTED,
      )
      .join("");
  if (kind === "faces") return { state: spell(FACES, (symbol) => symbol) };

  const colours = coloursByLetter(symbols);
  const provisional = kind === "colours" ? spell(colours, colourOf) : spell(symbols, (symbol) => symbol);
  const centres = Array.from(schemeOf(provisional), (centre) => FACES.find((face) => face === centre));
  const scheme = completed(centres, FACES);
  const state = relabel(provisional, scheme.join(""));
  const indexOf = (face: Face): number => FACES.indexOf(scheme[FACES.indexOf(face)]);
  return kind === "colours"
    ? { state, palette: mapFaces((face) => colours[indexOf(face)]) }
    : { state, labels: mapFaces((face) => symbols[indexOf(face)] ?? UNPAINTED) };
}
