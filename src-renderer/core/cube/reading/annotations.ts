import { labelsIn } from "./labels";
import type { Place } from "./move-error";
import { blank, commentsIn, plainText, withoutComments, withoutNumbering } from "./plain-text";
import { type Timestamp, withoutTimes } from "./timer-list";

/** Quotation marks round the whole text. A closing one may look like a prime, so they come off in pairs. */
const QUOTES = [["```", "```"], "``", '""', "''", "“”", "‘’", "「」"] as const;

const COUNT = String.raw`\d+ ?(?:[fqsh]\*?|[hqsefo]tm|obtm|moves?|turns?|步)`;
/** "(21f)", "(20f*)", "(12 moves)", "(11f, 13q)". */
const MOVE_COUNT = new RegExp(String.raw`\( ?${COUNT}(?:[,/] ?${COUNT}){0,4} ?\)`, "gi");

/** How reconstructions show a change of grip. */
const REGRIP = /[↑↓←↖↗↘↙↕⇧⇩⬆⬇]|\(regrip\)/gi;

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

function blanked(text: string, places: readonly Place[]): string {
  let result = "";
  for (const { offset, length } of places) result += text.slice(result.length, offset) + " ".repeat(length);
  return result + text.slice(result.length);
}

export interface Annotated {
  /** Plain text in which all that people write around moves is blanked. Every character keeps its offset. */
  readonly bare: string;
  readonly comments: readonly Place[];
  readonly labels: readonly Place[];
  readonly timestamps: readonly Timestamp[];
}

export function separateAnnotations(text: string, size: number): Annotated {
  const plain = plainText(withoutQuotes(text));
  const { text: untimed, timestamps } = withoutTimes(withoutComments(plain));
  const labelled = withoutNumbering(untimed)
    .replace(MOVE_COUNT, (note) => (isWideMove(note, size) ? note : blank(note)))
    .replace(REGRIP, blank);
  const labels = labelsIn(labelled);
  return { bare: blanked(labelled, labels), comments: commentsIn(plain), labels, timestamps };
}
