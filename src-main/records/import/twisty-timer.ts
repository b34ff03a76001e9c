import type { Text } from "../../../src-renderer/core/language/text";
import { eventOf } from "../../../src-renderer/core/timer/events";
import { readMs } from "../../../src-renderer/core/timer/result";
import { PENALTY_MS, type Solve } from "../../../src-renderer/core/timer/solve";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { puzzleNamed } from "../puzzle-names";
import { type Imported, likeliestPuzzle, type Origin, PLAIN_SOLVE, SessionGatherer } from "./imported";
import { dateInAnyUnit, dateOf, isDuration } from "./json-fields";
import { DELIMITERS, splitRows, type TableRow, trimmed, wholeNumberIn } from "./table";

const HEADER = /^\W*Puzzle\W+Category\W+Time ?\(millis\).*$/im;
/** Programs that write for it may leave the header out. */
const FIRST_ROW =
  /^\s*"?\w+"?([;,\t])[^\n]*?\1"?\d+"?\1"?(?:\d{10,13}|\d[.,]\d*E\+\d+)"?\1[^\n]*\1"?[012]"?(?:\1|$)/m;
const PENALTIES = ["none", "+2", "dnf"] as const;
/** A spreadsheet saves a date in milliseconds as it shows it: 1.56511E+12. */
const ROUNDED = /^\s*\d[.,]\d*E\+?\d+\s*$/i;

const CELLS = 7;
const ROW_START = /^"\w+";"/;
const EMPTY_ROW = /^(?:"";){5,}""\s*$/;
const WHOLE_ROW = /^"(\w+)";"(.*?)";"([^";]*)";"([^";]*)";"(.*?)";"([\d.,]+)";"(.*)"\s*$/s;

/** Twisty Timer escapes nothing, so a row is known by how it begins, and its cells by their shapes. */
function unescapedRows(text: string): TableRow[] {
  const chunks: { line: number; text: string }[] = [];
  text.split("\n").forEach((line, index) => {
    if (EMPTY_ROW.test(line)) return;
    const open = chunks.at(-1);
    const continues =
      open && !ROW_START.test(line) && ROW_START.test(open.text) && !open.text.trimEnd().endsWith('";""');
    if (continues) open.text += `\n${line}`;
    else if (line.trim() !== "") chunks.push({ line: index + 1, text: line });
  });
  return chunks.flatMap(({ line, text }) => {
    // Whatever follows a row's last quotation mark is a stray line, not a part of its comment.
    const end = text.lastIndexOf('"') + 1;
    const row = { line, cells: WHOLE_ROW.exec(text.slice(0, end))?.slice(1) ?? [] };
    const stray = row.cells.length > 0 && text.slice(end).trim() !== "";
    return stray ? [row, { line: line + text.slice(0, end).split("\n").length, cells: [] }] : row;
  });
}

/** A comment may look like more cells, but not in every row. */
function hasMoreColumns(text: string): boolean {
  const widths = splitRows(text.split("\n", 20).join("\n"), ";").map(({ cells }) => cells.length);
  return widths.length > 1 && widths.every((width) => width > CELLS && width === widths[0]);
}

/** A backup that a spreadsheet has saved is an ordinary table. */
function rowsOf(text: string): TableRow[] {
  if (/^"\w+";"/m.test(text) && !hasMoreColumns(text)) return unescapedRows(text);
  const firstRow = text.trimStart().split("\n", 1)[0];
  return splitRows(text, DELIMITERS.find((delimiter) => firstRow.split(delimiter).length >= 6) ?? ";").map(
    trimmed,
  );
}

/** Cubic Timer writes a multi-blind result as one number: 1000 less the points, six digits of seconds, three of misses. */
function unpacked(number: number): Pick<Solve, "ms" | "cubes"> {
  if (!(number >= 1e9)) return { ms: number };
  const missed = number % 1000;
  const solved = Math.max(0, 1000 - Math.floor(number / 1e9) + missed);
  return { ms: (Math.floor(number / 1000) % 1e6) * 1000, cubes: { solved, attempted: solved + missed } };
}

export function readTwistyBackup(text: string): Imported | undefined {
  const header = HEADER.exec(text.slice(0, 20_000));
  if (!header && !FIRST_ROW.test(text.slice(0, 2000))) return undefined;
  const headerEnd = header ? header.index + header[0].length : 0;
  const body = text.slice(0, headerEnd).replace(/[^\n]/g, "") + text.slice(headerEnd);
  const gatherer = new SessionGatherer();
  const problems: Text[] = [];
  const rows = rowsOf(body);
  for (const { line, cells } of rows) {
    const [type, category = "", time = "", started = "", scramble, code = "", ...remarks] = cells;
    const penalty = PENALTIES[wholeNumberIn(code)];
    const date = dateInAnyUnit(ROUNDED.test(started) ? started.replace(",", ".") : wholeNumberIn(started));
    const puzzle = puzzleNamed(type ?? "");
    const { ms: shown, cubes } =
      puzzle === "333mbf" ? unpacked(wholeNumberIn(time)) : { ms: wholeNumberIn(time) };
    const ms = shown - (penalty === "+2" ? PENALTY_MS : 0);
    // Such a row only holds a category's place.
    if (wholeNumberIn(time) === 0 && !scramble) continue;
    if (cells.length < 6 || !penalty) problems.push(importText.badLine(line));
    else if (!isDuration(ms)) problems.push(importText.badTime(line, time));
    else if (!date && /[^0\s]/.test(started)) problems.push(importText.badDate(line, started));
    else {
      const session = {
        name: `${eventOf(puzzle).name.en} ${category.trim()}`.trim().normalize(),
        puzzle,
        kind: "real",
      } as const;
      gatherer.add(session, {
        ...PLAIN_SOLVE,
        puzzle,
        date,
        ms,
        penalty,
        scramble,
        comment: remarks.filter(Boolean).join(" "),
        ...(cubes && { cubes }),
      });
    }
  }
  const assumption = rows.some(({ cells }) => ROUNDED.test(cells[3] ?? ""))
    ? importText.roundedDates
    : undefined;
  const source = header?.[0].trim().startsWith('"Puzzle";') ? "Cubic Timer" : "Twisty Timer";
  return { source, sessions: gatherer.inDateOrder(), problems, assumption };
}

/** What Twisty Timer exports "for other timers": a time, a scramble and a date a line, with no header. */
export function readTwistyList(text: string, origin: Origin): Imported | undefined {
  if (!/^\s*"[^"]+";"[^"]*";"\d{4}-\d\d-\d\dT/.test(text)) return undefined;
  const rows = splitRows(text, ";");
  const puzzle = likeliestPuzzle(
    rows.map(({ cells }) => cells[1] ?? ""),
    origin,
  );
  const session = { name: origin.name, puzzle, kind: "real" } as const;
  const gatherer = new SessionGatherer();
  const problems: Text[] = [];
  for (const { line, cells } of rows) {
    const [time, scramble = "", date, mark] = cells;
    const ms = time === "--" ? 0 : readMs(time);
    const penalty = mark === "DNF" ? "dnf" : "none";
    if (ms === undefined) problems.push(importText.badTime(line, time));
    else gatherer.add(session, { ...PLAIN_SOLVE, puzzle, date: dateOf(date), ms, penalty, scramble });
  }
  return { source: "Twisty Timer", sessions: gatherer.inDateOrder(), problems };
}
