// Not a CSV library, because csTimer leaves quotation marks bare, and a library then swallows the rows that follow.

export interface TableRow {
  /** Where it begins in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** In lower case, with `_` for a space. */
  readonly columns: readonly string[];
  readonly rows: readonly TableRow[];
}

export const DELIMITERS = [";", ",", "\t", "|"] as const;
/** A title or a `sep=` line may stand above the header. */
const HEADER_WITHIN_LINES = 20;

/** Whether the text between two quotation marks is one quoted cell. */
export type QuoteRule = (content: string, delimiter: string) => boolean;

function closingQuote(text: string, opening: number): number {
  let quote = text.indexOf('"', opening + 1);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote;
}

function endOfCell(text: string, from: number, delimiter: string): number {
  let end = from;
  while (end < text.length && text[end] !== delimiter && text[end] !== "\n") end++;
  return end;
}

/** Every row that is not blank. `text` has `\n` for its line ends. */
export function splitRows(text: string, delimiter: string, isQuoted: QuoteRule = () => true): TableRow[] {
  const rows: TableRow[] = [];
  let cells: string[] = [];
  let line = 1;
  let breaksInRow = 0;
  for (let start = 0; start <= text.length; ) {
    let end = endOfCell(text, start, delimiter);
    let cell = text.slice(start, end);
    if (cell.trimStart().startsWith('"')) {
      const opening = text.indexOf('"', start);
      const closing = closingQuote(text, opening);
      const quotedEnd = endOfCell(text, closing + 1, delimiter);
      const content = text.slice(opening + 1, closing);
      if (closing >= 0 && text.slice(closing + 1, quotedEnd).trim() === "" && isQuoted(content, delimiter)) {
        cell = content.replaceAll('""', '"');
        end = quotedEnd;
        breaksInRow += content.split("\n").length - 1;
      }
    }
    cells.push(cell);
    start = end + 1;
    if (text[end] === delimiter) continue;
    if (cells.some((cell) => cell.trim() !== "")) rows.push({ line, cells });
    cells = [];
    line += breaksInRow + 1;
    breaksInRow = 0;
  }
  return rows;
}

function columnsOf({ cells }: TableRow): string[] {
  return cells.map((cell) =>
    cell
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, "_"),
  );
}

export function trimmed({ line, cells }: TableRow): TableRow {
  return { line, cells: cells.map((cell) => cell.trim()) };
}

export function isYes(cell: string): boolean {
  return /^(?:yes|true|y|x|1(?:[.,]0+)?|wahr|vrai|verdadero|ja|oui|s[ií]|是|✓)$/i.test(cell.trim());
}

/** 1.521E+01 as 15.21, unless digits before the point have been rounded away. Other text stays as it is. */
export function withoutExponent(cell: string): string {
  const [, whole, fraction = "", exponent] = /^\s*(\d)(?:[.,](\d+))?E([+-]?\d\d?)\s*$/i.exec(cell) ?? [];
  if (whole === undefined || Number(exponent) > fraction.length) return cell;
  return Number(`${whole}.${fraction}e${exponent}`)
    .toFixed(9)
    .replace(/\.?0+$/, "");
}

/** A whole number as a spreadsheet may dress it: 1128.0, 1,128 or 1.128 ms. NaN for anything else. */
export function wholeNumberIn(cell: string): number {
  const digits = withoutExponent(cell)
    .normalize("NFKC")
    .replace(/ms\s*$/, "")
    .trim()
    .replace(/[.,]00?$/, "")
    .replace(/[.,'\s](?=\d{3}(?!\d))/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** The table whose header has all of `required`, whatever parts its cells. */
export function findTable(
  text: string,
  required: readonly string[],
  isQuoted?: QuoteRule,
): Table | undefined {
  const top = text.slice(0, 20_000).split("\n", HEADER_WITHIN_LINES).join("\n");
  for (const delimiter of DELIMITERS) {
    const header = splitRows(top, delimiter).find((row) =>
      required.every((name) => columnsOf(row).includes(name)),
    );
    if (!header) continue;
    // Files that were joined repeat their header.
    const isData = ({ line, cells }: TableRow): boolean =>
      line > header.line && !header.cells.every((name, index) => cells[index] === name);
    const rows = splitRows(text, delimiter, isQuoted).filter(isData);
    const isPadded = header.cells.some((name) => name !== name.trim());
    return { columns: columnsOf(header), rows: isPadded ? rows.map(trimmed) : rows };
  }
  return undefined;
}

/** A row's cell by its column's name; empty where there is none. */
export function cellOf({ columns }: Table, { cells }: TableRow, column: string): string {
  return cells[columns.indexOf(column)] ?? "";
}
