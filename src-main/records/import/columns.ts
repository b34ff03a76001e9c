// What the columns of a home-made sheet hold. Their headings may be in any language, so the values decide.
import type { ColumnRole } from "../../../src-renderer/shared/contracts/records";
import { eventNamed } from "../puzzle-names";
import { readAnyDate } from "./dates";
import { isYes, wholeNumberIn } from "./table";
import { readWrittenTime } from "./written-time";

export interface Column {
  readonly heading: string;
  /** Some of its cells, none of them empty. */
  readonly cells: readonly string[];
}

/** Cubers name these alike in every language. */
const FIGURE = /\b(?:a[ov]g?|mo) ?\d+|average|mean|avg|best|worst|\bpb\b|平均|最[好佳快差慢]/i;
const MILLISECONDS = /\bms\b|_ms\b|milli|毫秒/i;
const MINUTES = /^(?:min(?:ut\w*|s|\.)?|分[钟鐘]?|мин\S*)$/i;
const COMMENT = /comm|not[eai]|remark|bemerk|komm|备注|備註|メモ/i;
const SESSION = /sess|categor|分[组組]/i;
const SCRAMBLE = /^(?:(?:\d?[URFDLBurlb]w?(?:[2'’]|\+\+|--)?\s+){3}|\(-?\d, ?-?\d\)|UR\d[+-])/;
const CLOCK = /^(?:[上下]午 ?)?(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?(?: ?[ap]\.?m\.?)?$/i;
const NO_PENALTY = /^(?:0|-|ok|none|no|false|n\/a)$/i;
export const PLUS_TWO = /^(?:\+ ?2|2|plus ?2|2000)(?:[.,]0+)?s?$/i;

const isWhole = (cell: string): boolean => /^\d+(?:[.,]0)?$/.test(cell);
const isFlag = (cell: string): boolean => isYes(cell) || NO_PENALTY.test(cell);

/** Most cells are one more than the one above, or most one less. */
function counts({ cells }: Column): boolean {
  const steps = cells.slice(1).map((cell, at) => Number.parseInt(cell, 10) - Number.parseInt(cells[at], 10));
  const goes = (way: number): boolean => steps.filter((step) => step === way).length >= steps.length * 0.7;
  return cells.every((cell) => /^\d+[.,]?0?$/.test(cell)) && (goes(1) || (goes(-1) && cells.at(-1) !== "0"));
}

/** "number" and "words" need a look at the other columns. */
function kindOf(column: Column, rows: number): ColumnRole | "number" | "words" {
  const { heading, cells } = column;
  const most = (test: (cell: string) => unknown, share = 0.6): boolean =>
    cells.filter(test).length > cells.length * share;
  if (cells.length === 0) return "nothing";
  if (MINUTES.test(heading) && cells.every(isWhole)) return "minutes";
  if (/dnf|\+ ?2|plus/i.test(heading) && cells.every(isFlag)) return "penalty";
  const isPenalty = (cell: string): boolean =>
    PLUS_TWO.test(cell) || /^dn[fs]$/i.test(cell) || NO_PENALTY.test(cell);
  // A spreadsheet turns +2 into 2.
  if (cells.every(isPenalty) && !(cells.length === rows && cells.every((cell) => cell === "2")))
    return "penalty";
  if (most((cell) => !/^\d{5}(?:[.,]\d{1,3})?$/.test(cell) && readAnyDate(cell) > 0)) return "date";
  if (most((cell) => SCRAMBLE.test(cell))) return "scramble";
  if (most(eventNamed, 0.4) && most((cell) => !isWhole(cell) || eventNamed(cell), 0.99)) return "puzzle";
  if (FIGURE.test(heading) && most(readWrittenTime, 0.2)) return "nothing";
  if (MILLISECONDS.test(heading) && most((cell) => wholeNumberIn(cell) >= 0)) return "milliseconds";
  if (most((cell) => CLOCK.test(cell))) return "clock";
  if (counts(column) && (cells.length > 2 || Number.parseInt(cells[0], 10) <= 2)) return "nothing";
  if (most(isWhole, 0.99)) return "number";
  return most(readWrittenTime, 0.49) ? "time" : "words";
}

function usualMs({ cells }: Column): number {
  const times = cells.flatMap((cell) => readWrittenTime(cell)?.ms ?? []).sort((a, b) => a - b);
  return times[times.length >> 1] ?? 0;
}

const isSerialDate = (cell: string): boolean => /^4\d{4}(?:[.,]\d+)?$/.test(cell);

/** Each column's likeliest role, and whether there can be no doubt. */
export function guessRoles(
  columns: readonly Column[],
  rows: number,
): { roles: ColumnRole[]; isPlain: boolean } {
  const kinds = columns.map((column) => kindOf(column, rows));
  const having = (...wanted: readonly string[]): number[] =>
    [...kinds.keys()].filter((at) => wanted.includes(kinds[at]));
  let isPlain = true;
  // A spreadsheet's date is a number of days, which would be a time of twelve hours.
  for (const at of having("number", "time"))
    if (
      having("date").length === 0 &&
      having("number", "time", "milliseconds").length > 1 &&
      columns[at].cells.every(isSerialDate)
    )
      kinds[at] = "date";
  if (having("time", "milliseconds").length === 0) {
    const candidates = having("number", "clock");
    const at = candidates.at(-1);
    const isLarge =
      at !== undefined &&
      kinds[at] === "number" &&
      columns[at].cells.some((cell) => wholeNumberIn(cell) >= 1000);
    if (at !== undefined) kinds[at] = isLarge ? "milliseconds" : "time";
    isPlain = candidates.length === 1 && !isLarge;
  }
  // 1:23 without a date is no time of day.
  if (having("date").length === 0) for (const at of having("clock")) kinds[at] = "time";
  const times = having("time", "milliseconds");
  if (times.length > 1 && !times.every((at) => eventNamed(columns[at].heading))) {
    isPlain = false;
    // Columns of much shorter times are likely to be parts of the solve.
    const usual = times.map((at) => usualMs(columns[at]));
    for (const [index, at] of times.entries())
      if (usual[index] < Math.max(...usual) * 0.7) kinds[at] = "nothing";
  }
  if (["date", "clock", "puzzle", "scramble"].some((kind) => having(kind).length > 1)) isPlain = false;
  const roles = kinds.map((kind, at): ColumnRole => {
    const { heading, cells } = columns[at];
    // Small numbers may be minutes, or the sizes of cubes.
    if (kind === "number" && cells.every((cell) => wholeNumberIn(cell) < 10)) isPlain = false;
    if (kind !== "words") return kind === "number" ? "nothing" : kind;
    if (COMMENT.test(heading)) return "comment";
    if (SESSION.test(heading)) return "session";
    // A word or two that come again in every row may name a puzzle in a way that we do not know.
    const mayBePuzzle =
      cells.length === rows && new Set(cells).size <= rows / 2 && having("puzzle", "scramble").length === 0;
    // So may a date.
    const mayBeDate = having("date").length === 0 && cells.every((cell) => /\d.*\d/.test(cell));
    // Words and numbers alone may be any table.
    const mayBeAnything = cells.length === rows && having("date", "puzzle", "scramble").length === 0;
    if (mayBePuzzle || mayBeDate || mayBeAnything) isPlain = false;
    return "comment";
  });
  return { roles, isPlain };
}
