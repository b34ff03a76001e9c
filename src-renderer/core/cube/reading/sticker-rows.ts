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

export function stickerCount(size: number): number {
  return FACES.length * size * size;
}

export function nearestSize(count: number): Size {
  const distance = (size: Size): number => Math.abs(stickerCount(size) - count);
  return SIZES.reduce((best, next) => (distance(next) < distance(best) ? next : best));
}

function isWhole(rows: readonly Row[]): boolean {
  const count = rows.flatMap((row) => row.words.flat()).length;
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
  const isWholeFace = SIZES.some((size) => rest.flatMap(symbolsIn).length === size * size);
  const heading = first.length > 1 || isWholeFace ? faceNamed(first) : undefined;
  return { content: heading ? rest.join(" ") : line, heading };
}

function namesEveryFace(lines: readonly Line[]): boolean {
  const headings = lines.flatMap(({ heading }) => heading ?? []);
  return headings.length === FACES.length && new Set(headings).size === FACES.length;
}

function rowsOf(plain: string): Row[] {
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
    return { words: wordsIn(content).map(symbolsIn), face };
  });
}

/** Finds the stickers in a text, leaving out titles, labels, comments and punctuation. */
export function stickerRows(text: string): { rows: Row[]; alphabet: Alphabet } {
  const plain = withoutNumbering(withoutComments(plainText(text)));
  const all = rowsOf(plain).filter(({ words }) => words.flat().length > 0);
  const symbolsOf = (rows: readonly Row[]): string[] => rows.flatMap(({ words }) => words.flat());
  // A title may bring in a colour's initial, so prose has no say in the alphabet.
  const isVaried = ({ words }: Row): boolean => new Set(words.flat()).size > FACES.length + 1;
  const plainRows = all.filter((row) => !isVaried(row));
  const alphabet = alphabetOf(symbolsOf(symbolsOf(plainRows).length >= stickerCount(2) ? plainRows : all));

  const purity = (symbols: Word): number =>
    symbols.filter((symbol) => symbol === "?" || alphabet.symbols.includes(symbol)).length / symbols.length;
  const rowsPureAs = (share: number): Row[] => all.filter(({ words }) => purity(words.flat()) >= share);
  const isRun = (word: Word): boolean => word.length > 3 && purity(word) === 1;
  const runsInProse = all
    .map((row) => (purity(row.words.flat()) === 1 ? row : { ...row, words: row.words.filter(isRun) }))
    .filter(({ words }) => words.length > 0);
  const mostly = rowsPureAs(0.75);
  // What is left out must be prose: a line of stickers with a slip in it is never dropped.
  const dropsStickers = (rows: readonly Row[]): boolean =>
    symbolsOf(mostly).length - symbolsOf(rows).length > 20;
  const rows = [rowsPureAs(1), mostly, rowsPureAs(0.5), runsInProse].find(
    (some) => isWhole(some) && !dropsStickers(some),
  );
  return { rows: rows ?? mostly, alphabet };
}
