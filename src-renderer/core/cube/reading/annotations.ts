import { isOriginalName } from "../original-names";
import { blank, plainText, withoutComments, withoutNumbering } from "./plain-text";

/** Quotation marks round the whole text. A closing one may look like a prime, so they come off in pairs. */
const QUOTES = [["```", "```"], "``", '""', "''", "“”", "‘’", "「」"] as const;

const COUNT = String.raw`\d+ ?(?:[fqsh]\*?|[hqsefo]tm|obtm|moves?|turns?|步)`;
/** "(21f)", "(20f*)", "(12 moves)", "(11f, 13q)". */
const MOVE_COUNT = new RegExp(String.raw`\( ?${COUNT}(?:[,/] ?${COUNT}){0,4} ?\)`, "gi");

/** "Scramble:", "2nd pair:", "打乱:" at the start of a line. */
const LABEL = /^[ \t]*([^\s:[\](){}]{1,30})[^\n:[\]]{0,40}:/gm;
const NOT_MOVES = /(?![URFDLBMESXYZWurfdlbxyzwi])\p{L}|^F2L|^\d[x*]\d/u;

function withoutQuotes(text: string): string {
  const content = text.trim();
  const quotes = QUOTES.find(
    ([opening, closing]) =>
      content.length >= 2 * opening.length && content.startsWith(opening) && content.endsWith(closing),
  );
  if (!quotes) return text;
  const [start, end] = [text.indexOf(quotes[0]) + quotes[0].length, text.lastIndexOf(quotes[1])];
  return blank(text.slice(0, start)) + text.slice(start, end) + blank(text.slice(end));
}

/** On a 5×5, "(3f)" is a move in brackets. */
function isWideMove(note: string, size: number): boolean {
  return size > 3 && /^\(\df\)$/.test(note) && Number(note[1]) < size;
}

/** Plain text in which all that people write around moves is blanked. Every character keeps its offset. */
export function withoutAnnotations(text: string, size: number): string {
  return withoutNumbering(withoutComments(plainText(withoutQuotes(text))))
    .replace(MOVE_COUNT, (note) => (isWideMove(note, size) ? note : blank(note)))
    .replace(LABEL, (label, word: string) =>
      NOT_MOVES.test(word) && !isOriginalName(word) ? blank(label) : label,
    );
}
