import { UNPAINTED } from "../diagnosis/scheme";
import { FACES, type Face } from "../face";
import { SIZES, type Size } from "../state";
import { plainText, withoutComments, withoutNumbering } from "./plain-text";
import { type Alphabet, alphabetOf, faceNamed, symbolsIn, wordsIn } from "./symbols";

export type Word = readonly string[];

/** The stickers on one line of the text. */
export interface Row {
  readonly words: readonly Word[];
  /** The face under whose heading it stands, where all six are named. */
  readonly face?: Face;
}

interface Line {
  readonly content: string;
  /** The face that begins here. */
  readonly heading?: Face;
}

/** The ".0" of "3.0". */
const SPREADSHEET_DECIMALS = /(?<=(?<![\d.])\d)\.0+(?![\d.])/g;

export function stickerCount(size: number): number {
  return FACES.length * size * size;
}

export function nearestSize(count: number): Size {
  const distance = (size: Size): number => Math.abs(stickerCount(size) - count);
  return SIZES.reduce((best, next) => (distance(next) < distance(best) ? next : best));
}

function isWhole(rows: readonly Row[]): boolean {
  const count = symbolsOf(rows).length;
  return count === stickerCount(nearestSize(count));
}

/** "U: …", "Front (green): …", "state = …". */
function splitAtColon(line: string): Line {
  const parts = line.split(/[:=](?!=)/);
  if (parts.length !== 2) return { content: line };
  return { content: parts[1], heading: wordsIn(parts[0]).map(faceNamed).find(Boolean) };
}

/** "U", "Front face" or "Top (white)" on a line of its own. */
function splitAtTitle(line: string): Line {
  const faces = wordsIn(line.replace(/\(.*\)/, "")).filter((word) => !/^(face|side)$/i.test(word));
  const heading = faces.length === 1 ? faceNamed(faces[0]) : undefined;
  return { content: heading ? "" : line, heading };
}

/** "U WWWWWWWWW". A lone letter is a sticker unless a whole face follows it. */
function splitAtFirstWord(line: string): Line {
  const [first = "", ...rest] = wordsIn(line);
  const isWholeFace = SIZES.some((size) => rest.flatMap((word) => symbolsIn(word)).length === size * size);
  const heading = first.length > 1 || isWholeFace ? faceNamed(first) : undefined;
  return { content: heading ? rest.join(" ") : line, heading };
}

function namesEveryFace(lines: readonly Line[]): boolean {
  const headings = lines.flatMap(({ heading }) => heading ?? []);
  return headings.length === FACES.length && new Set(headings).size === FACES.length;
}

function rowsOf(plain: string, keepsCase: boolean): Row[] {
  const lines = plain.split("\n");
  const keysOnOwnLines = plain.replace(/(?<![\p{L}\d])(?=[\p{L}]{1,6}["']? ?[:=])/gu, "\n").split("\n");
  const labelled = [
    lines.map(splitAtColon),
    keysOnOwnLines.map(splitAtColon),
    lines.map(splitAtTitle),
    lines.map(splitAtFirstWord),
  ].find(namesEveryFace);
  let face: Face | undefined;
  return (labelled ?? lines.map(splitAtColon)).map(({ content, heading }) => {
    if (labelled) face = heading ?? face;
    return { words: wordsIn(content).map((word) => symbolsIn(word, keepsCase)), face };
  });
}

function symbolsOf(rows: readonly Row[]): string[] {
  return rows.flatMap(({ words }) => words.flat());
}

/** A title may bring in a colour's initial, so lines of many different letters have no say. */
function alphabetOfRows(rows: readonly Row[]): Alphabet {
  const uniform = symbolsOf(rows.filter(({ words }) => new Set(words.flat()).size <= FACES.length + 1));
  return alphabetOf(uniform.length >= stickerCount(2) ? uniform : symbolsOf(rows));
}

/** Among six symbols in equal numbers, `d` and `D` are two colours. */
function needsCase({ kind, symbols }: Alphabet): boolean {
  return kind === "labels" && new Set(symbols.map((symbol) => symbol.toUpperCase())).size < symbols.length;
}

/** The share of these symbols that are stickers. */
function purity(symbols: Word, alphabet: Alphabet): number {
  return (
    symbols.filter((symbol) => symbol === UNPAINTED || alphabet.symbols.includes(symbol)).length /
    symbols.length
  );
}

/** In a line with a word for each sticker, a word such as "whte" or "NaN" is one bad sticker. */
function withBadWordsAsOne(row: Row, alphabet: Alphabet): Row {
  const isBad = (word: Word): boolean => purity(word, alphabet) < 1;
  const stickers = row.words.filter((word) => word.length === 1 && !isBad(word));
  if (stickers.length < (2 / 3) * row.words.length) return row;
  return { ...row, words: row.words.map((word) => (isBad(word) ? [word.join("")] : word)) };
}

/** Of a line of prose, only the long runs of stickers. */
function withoutProse(row: Row, alphabet: Alphabet): Row {
  if (purity(row.words.flat(), alphabet) === 1) return row;
  return { ...row, words: row.words.filter((word) => word.length > 3 && purity(word, alphabet) === 1) };
}

function hasStickers({ words }: Row): boolean {
  return words.flat().length > 0;
}

/** Finds the stickers in a text, leaving out titles, labels, comments and punctuation. */
export function stickerRows(text: string): { rows: Row[]; alphabet: Alphabet } {
  const plain = withoutNumbering(withoutComments(plainText(text))).replace(SPREADSHEET_DECIMALS, "");
  const asTyped = rowsOf(plain, true).filter(hasStickers);
  const written = needsCase(alphabetOfRows(asTyped)) ? asTyped : rowsOf(plain, false).filter(hasStickers);
  const alphabet = alphabetOfRows(written);
  const all = written.map((row) => withBadWordsAsOne(row, alphabet));

  // No rule tells every title from a line with a slip in it, so the choice that makes a whole cube wins.
  const pureAs = (share: number): Row[] => all.filter(({ words }) => purity(words.flat(), alphabet) >= share);
  const mostlyPure = pureAs(0.75);
  const choices = [
    pureAs(1),
    mostlyPure,
    pureAs(0.5),
    all.map((row) => withoutProse(row, alphabet)).filter(hasStickers),
  ];
  // A big cube with slips in several lines must not pass for a smaller one.
  const fewest = symbolsOf(mostlyPure).length - stickerCount(2);
  return {
    rows: choices.find((rows) => isWhole(rows) && symbolsOf(rows).length > fewest) ?? mostlyPure,
    alphabet,
  };
}
