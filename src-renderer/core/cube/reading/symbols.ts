import { COLOURS, type Colour } from "../colour";
import { FACES, type Face } from "../face";

/** The characters that name each colour; the first stands for them all. Pink has no letter. */
const COLOUR_SYMBOLS: Readonly<Record<Colour, string>> = {
  white: "W白⬜⚪",
  yellow: "Y黄黃🟨🟡",
  green: "G绿綠緑🟩🟢",
  blue: "B蓝藍🟦🔵",
  orange: "O橙橘桔🟧🟠",
  red: "R红紅赤🟥🔴",
  purple: "P紫🟪🟣",
  cyan: "C青",
  black: "K黑⬛⚫",
  pink: "粉",
};

const FACE_SYMBOLS: Readonly<Record<Face, string>> = {
  U: "U上顶頂",
  R: "R右",
  F: "F前",
  D: "D下底",
  L: "L左",
  B: "B后後背",
};

const FACE_WORDS: Readonly<Record<Face, RegExp>> = {
  U: /^(up|upper|top)$/i,
  R: /^right$/i,
  F: /^front$/i,
  D: /^(down|bottom)$/i,
  L: /^left$/i,
  B: /^(back|rear)$/i,
};

/** A run of what could be stickers; all else separates. */
const WORD = /[\p{L}\p{N}\p{Extended_Pictographic}?\ufffd]+/gu;

export function colourOf(symbol: string): Colour | undefined {
  return COLOURS.find((colour) => COLOUR_SYMBOLS[colour].includes(symbol));
}

function faceOf(symbol: string): Face | undefined {
  return FACES.find((face) => FACE_SYMBOLS[face].includes(symbol));
}

export function wordsIn(line: string): string[] {
  return line.match(WORD) ?? [];
}

/** The face that a word such as "U", "front" or "顶面" names. */
export function faceNamed(word: string): Face | undefined {
  const bare = word.toUpperCase().replace(/(?<=.)[面层層]$/, "");
  return FACES.find((face) => FACE_WORDS[face].test(word)) ?? (bare.length === 1 ? faceOf(bare) : undefined);
}

/** A word's stickers, one symbol for every way to write the same one: "white", "w" and "白色" are W. */
export function symbolsIn(word: string, keepsCase = false): string[] {
  const named = COLOURS.find((colour) => colour === word.toLowerCase());
  if (named) return [COLOUR_SYMBOLS[named][0]];
  return Array.from(word.replace(/粉[红紅]/g, "粉").replaceAll("色", ""), (character) => {
    if (character <= "z") return keepsCase ? character : character.toUpperCase();
    const colour = colourOf(character);
    return colour ? COLOUR_SYMBOLS[colour][0] : (faceOf(character) ?? character);
  });
}

/** The symbols in which a state is written: six, or fewer if a colour is missing. */
export interface Alphabet {
  readonly kind: "faces" | "colours" | "labels";
  readonly symbols: readonly string[];
}

/** The alphabet that accounts for most of these symbols. */
export function alphabetOf(symbols: readonly string[]): Alphabet {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const count = (symbol: string): number => counts.get(symbol) ?? 0;
  const commonestFirst = [...counts.keys()].sort((a, b) => count(b) - count(a));
  const six = (belongs: (symbol: string) => unknown): string[] =>
    commonestFirst.filter(belongs).slice(0, FACES.length);
  const coverage = (alphabet: Alphabet): number =>
    alphabet.symbols.reduce((sum, symbol) => sum + count(symbol), 0);

  const alphabets: Alphabet[] = [
    { kind: "faces", symbols: FACES },
    { kind: "colours", symbols: six(colourOf) },
    { kind: "labels", symbols: six((symbol) => /\d/.test(symbol)).sort() },
  ];
  // Any six symbols will do, such as another language's initials, if nothing else is there.
  const isEven = counts.size === FACES.length && new Set(counts.values()).size === 1;
  if (isEven && !counts.has("?")) alphabets.push({ kind: "labels", symbols: commonestFirst });
  return alphabets.reduce((best, next) => (coverage(next) > coverage(best) ? next : best));
}
