/** A spreadsheet's cell holds no more. */
const LONGEST_CELL = 32_000;

/**
 * A spreadsheet would run such a text as a formula, unless an apostrophe stands before it. One that splits at
 * semicolons or tabs also begins a cell after each of those, and after a line break.
 */
const FORMULA = String.raw`(?=[ "'\u00a0\u3000]*[=+\-@＝＋－＠\t\r])`;
const CELL_START = String.raw`(?<=^|[;\t\r\n])`;
const UNGUARDED = new RegExp(CELL_START + FORMULA, "g");
const GUARD = new RegExp(`${CELL_START}'${FORMULA}`, "g");
/** And it would turn such a name or comment, `007` or `1/2`, into a number or a date. */
const LOOKS_NUMERIC = /^'*(?:0\d+|\d{12,}|\d+(?:[-/:e]\d+)+|\d+\.\d*0)$/i;

export function toCell(value: string): string {
  const fitting = value.length > LONGEST_CELL ? `${value.slice(0, LONGEST_CELL)}…` : value;
  const inert = fitting.replace(UNGUARDED, "'");
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Keeps the player's own words from being taken for a number. */
export function asText(value: string): string {
  return LOOKS_NUMERIC.test(value) ? `'${value}` : value;
}

export function withoutGuard(cell: string): string {
  if (!cell.includes("'")) return cell;
  return cell.startsWith("'") && LOOKS_NUMERIC.test(cell) ? cell.slice(1) : cell.replace(GUARD, "");
}
