import path from "node:path";
import type { Text } from "../../../src-renderer/core/language/text";
import { eventOf } from "../../../src-renderer/core/timer/events";
import { readMs } from "../../../src-renderer/core/timer/result";
import { PENALTY_MS } from "../../../src-renderer/core/timer/solve";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { puzzleNamed } from "../puzzle-names";
import { type Imported, type Origin, PLAIN_SOLVE, SessionGatherer } from "./imported";
import { dateInAnyUnit, dateOf, isDuration } from "./json-fields";
import { commonestPuzzle } from "./scramble-shape";
import { DELIMITERS, splitRows, type TableRow, trimmed, wholeNumberIn } from "./table";

const HEADER = /^\W*Puzzle\W+Category\W+Time ?\(millis\).*$/im;
const PENALTIES = ["none", "+2", "dnf"] as const;
/** A spreadsheet saves a date in milliseconds as it shows it: 1.56511E+12. */
const ROUNDED = /^\s*\d[.,]\d*E\+?\d+\s*$/i;

const ROW_START = /^"\w+";"/;
const WHOLE_ROW = /^"(\w+)";"(.*?)";"([^";]*)";"([^";]*)";"(.*?)";"(\d+)";"(.*)"\s*$/s;

/** Twisty Timer escapes nothing, so a row is known by how it begins, and its cells by their shapes. */
function unescapedRows(text: string): TableRow[] {
  const chunks: { line: number; text: string }[] = [];
  text.split("\n").forEach((line, index) => {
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

/** A backup that a spreadsheet has saved is an ordinary table. */
function rowsOf(text: string): TableRow[] {
  if (/^"\w+";"/m.test(text)) return unescapedRows(text);
  const firstRow = text.trimStart().split("\n", 1)[0];
  return splitRows(text, DELIMITERS.find((delimiter) => firstRow.split(delimiter).length >= 6) ?? ";").map(
    trimmed,
  );
}

export function readTwistyBackup(text: string): Imported | undefined {
  const header = HEADER.exec(text.slice(0, 20_000));
  if (!header) return undefined;
  const headerEnd = header.index + header[0].length;
  const body = text.slice(0, headerEnd).replace(/[^\n]/g, "") + text.slice(headerEnd);
  const gatherer = new SessionGatherer();
  const problems: Text[] = [];
  const rows = rowsOf(body);
  for (const { line, cells } of rows) {
    const [type, category, time = "", started = "", scramble, code = "", comment = ""] = cells;
    const penalty = PENALTIES[wholeNumberIn(code)];
    const date = dateInAnyUnit(ROUNDED.test(started) ? started.replace(",", ".") : wholeNumberIn(started));
    const ms = wholeNumberIn(time) - (penalty === "+2" ? PENALTY_MS : 0);
    // Such a row only holds a category's place.
    if (wholeNumberIn(time) === 0 && !scramble) continue;
    if (cells.length < 6 || !penalty) problems.push(importText.badLine(line));
    else if (!isDuration(ms)) problems.push(importText.badTime(line, time));
    else if (!date && /[^0\s]/.test(started)) problems.push(importText.badDate(line, started));
    else {
      const puzzle = puzzleNamed(type);
      const session = {
        name: `${eventOf(puzzle).name.en} ${category}`.trim().normalize(),
        puzzle,
        kind: "real",
      } as const;
      gatherer.add(session, { ...PLAIN_SOLVE, puzzle, date, ms, penalty, scramble, comment });
    }
  }
  const assumption = rows.some(({ cells }) => ROUNDED.test(cells[3] ?? ""))
    ? importText.roundedDates
    : undefined;
  return { source: "Twisty Timer", sessions: gatherer.inDateOrder(), problems, assumption };
}

/** What Twisty Timer exports "for other timers": a time, a scramble and a date a line, with no header. */
export function readTwistyList(text: string, { fileName }: Origin): Imported | undefined {
  if (!/^\s*"[^"]+";"[^"]*";"\d{4}-\d\d-\d\dT/.test(text)) return undefined;
  const rows = splitRows(text, ";");
  const puzzle = commonestPuzzle(rows.map(({ cells }) => cells[1] ?? ""));
  const session = { name: path.parse(fileName).name, puzzle, kind: "real" } as const;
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
