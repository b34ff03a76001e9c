// A home-made sheet, in any language and with its columns in any order.
import type { Text } from "../../../src-renderer/core/language/text";
import { eventOf } from "../../../src-renderer/core/timer/events";
import type { Timing } from "../../../src-renderer/core/timer/result";
import type { ColumnQuestion, ColumnRole } from "../../../src-renderer/shared/contracts/records";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { withoutGuard } from "../csv-cell";
import { eventNamed } from "../puzzle-names";
import { guessRoles, PLUS_TWO } from "./columns";
import { dateReader, readAnyDate } from "./dates";
import {
  type Imported,
  type ImportedSession,
  likeliestPuzzle,
  type Origin,
  PLAIN_SOLVE,
  SessionGatherer,
} from "./imported";
import { isDuration } from "./json-fields";
import { puzzleOfScramble } from "./scramble-shape";
import { DELIMITERS, isYes, splitRows, type TableRow, trimmed, wholeNumberIn } from "./table";
import { readWrittenTime } from "./written-time";

const ROWS_JUDGED = 300;
const ROWS_SHOWN = 3;
const MOST_COLUMNS = 200;
/** Begins a row that sums the others up. */
const SUMMARY =
  /^(?:totals?|sum(?:me|a)?|gesamt|average|avg|mean|median|best|worst|mittel\w*|durchschnitt|moyenne|m[eé]dia|promedio|(?:ao|mo)\d+|[合总總][计計]|平均值?|最[好佳快])[:：]?$/i;

const isValue = (cell: string): boolean =>
  (/^\(?\d|\(/.test(cell) && readWrittenTime(cell) !== undefined) || readAnyDate(cell) > 0;
const filledIn = ({ cells }: TableRow): number => cells.filter((cell) => cell !== "").length;

function commonest(numbers: readonly number[]): [value: number, count: number] {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0] ?? [0, 0];
}

/** The first that cuts most rows into the same number of cells. A comma may also be a decimal one, so it comes last. */
function delimiterOf(text: string): string | undefined {
  const top = text.slice(0, 50_000);
  return [...DELIMITERS.filter((each) => each !== ","), ","].find((delimiter) => {
    const rows = splitRows(top, delimiter).filter(({ cells }) => cells.some((cell) => /\d/.test(cell)));
    return rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2;
  });
}

/** Lines of a date or a puzzle and a time, with only spaces between. */
function withTabs(text: string): string {
  return text.replace(/^[ ]+|[ ]+$/gm, "").replace(/ {2,}| (?=\(?(?:DNF|\d[\d:]*[.,]\d)\S*$)/gim, "\t");
}

interface Sheet {
  readonly headings: readonly string[];
  readonly rows: readonly TableRow[];
}

function sheetIn(text: string): Sheet | undefined {
  const delimiter = delimiterOf(text);
  const all = splitRows(delimiter ? text : withTabs(text), delimiter ?? "\t").map(trimmed);
  const top = all.slice(0, ROWS_JUDGED);
  const [usualWidth] = commonest(top.map(filledIn));
  // A title may hold a date or a number, but is narrower than the rows. A heading may be `333` or `1`.
  const isData = (row: TableRow, at: number): boolean => {
    const values = row.cells.filter((cell) => isValue(cell) || (cell === "DNF" && filledIn(row) <= 2));
    const isAboveTimes =
      values.every((cell) => /^\d{1,3}$/.test(cell)) &&
      top[at + 1]?.cells.some((cell) => /\d[.,:]\d\d$/.test(cell) && readWrittenTime(cell));
    return (
      values.length > 0 &&
      filledIn(row) >= Math.min(2, usualWidth) &&
      !(isAboveTimes && (values.length > 1 || filledIn(row) > 1))
    );
  };
  const first = top.findIndex(isData);
  if (first < 0) return undefined;
  const header = first > 0 && filledIn(all[first - 1]) >= Math.min(2, usualWidth) ? all[first - 1].cells : [];
  const rows = all.slice(first).filter(({ cells }) => header.length === 0 || cells.join() !== header.join());
  const width = Math.min(
    MOST_COLUMNS,
    Math.max(header.length, ...top.slice(first).map(({ cells }) => cells.length)),
  );
  return { headings: Array.from({ length: width }, (_, at) => header[at] ?? ""), rows };
}

function timingIn(cell: string, role: ColumnRole): Timing | undefined {
  const ms = wholeNumberIn(cell);
  if (role === "milliseconds" && !/dn[fs]/i.test(cell))
    return isDuration(ms) ? { ms, penalty: "none" } : undefined;
  return readWrittenTime(cell);
}

/** A column headed DNF or +2 holds yes and no. */
function penaltyIn(cell: string, heading: string): Timing["penalty"] | undefined {
  const said = isYes(cell) ? heading : cell;
  if (/dn[fs]/i.test(said)) return "dnf";
  return PLUS_TWO.test(cell) || (isYes(cell) && /2|plus/i.test(heading)) ? "+2" : undefined;
}

/** Some sheets have the newest solve at the top. */
function inOrder(session: ImportedSession): ImportedSession {
  const { solves } = session;
  if (solves.some(({ date }) => date === undefined)) return session;
  const runsBack = (solves[0].date ?? 0) > (solves.at(-1)?.date ?? 0);
  return {
    ...session,
    solves: (runsBack ? solves.toReversed() : solves).toSorted((a, b) => (a.date ?? 0) - (b.date ?? 0)),
  };
}

function readRows({ headings, rows }: Sheet, roles: readonly ColumnRole[], origin: Origin): Imported {
  const placesOf = (...wanted: readonly ColumnRole[]): number[] =>
    [...roles.keys()].filter((at) => wanted.includes(roles[at]));
  const cellsOf = (...wanted: readonly ColumnRole[]): ((row: TableRow) => string) => {
    const places = wanted.flatMap((role) => placesOf(role));
    return ({ cells }) => places.flatMap((at) => cells[at] || []).join(" ");
  };
  const [day, moment, puzzleIn, scrambleIn, commentIn, sessionIn] = [
    cellsOf("date"),
    cellsOf("date", "clock"),
    cellsOf("puzzle"),
    cellsOf("scramble"),
    cellsOf("comment"),
    cellsOf("session"),
  ];
  const minutesIn = cellsOf("minutes");
  const [times, penalties] = [placesOf("time", "milliseconds"), placesOf("penalty")];
  const dates = dateReader(rows.map(day), origin.dayFirst);
  const usual = likeliestPuzzle(rows.slice(0, ROWS_JUDGED).map(scrambleIn), origin);
  const headed = headings.map((heading) => eventNamed(heading));
  const gatherer = new SessionGatherer();
  const problems: Text[] = [];
  for (const row of rows.filter(({ cells }) => !SUMMARY.test(cells.find(Boolean) ?? ""))) {
    const date = day(row) === "" ? undefined : dates.read(moment(row));
    const marks = penalties.map((at) => penaltyIn(row.cells[at] ?? "", headings[at]));
    const mark = marks.includes("dnf") ? "dnf" : marks.find(Boolean);
    const [named, scramble] = [puzzleIn(row), scrambleIn(row)];
    const minutes = wholeNumberIn(minutesIn(row)) || 0;
    for (const at of times) {
      const cell = row.cells[at] || (mark === "dnf" && times.length === 1 ? "DNF" : "");
      if (/^[-–—]?$/.test(cell)) continue;
      const timing = timingIn(cell, roles[at]);
      if (!timing || (timing.ms === 0 && timing.penalty !== "dnf" && minutes === 0))
        problems.push(importText.badTime(row.line, cell));
      else if (Number.isNaN(date)) problems.push(importText.badDate(row.line, moment(row)));
      else {
        const puzzle =
          eventNamed(named.replace(/^[2-7]$/, "$&x$&")) ??
          (named || headed[at] || puzzleOfScramble(scramble, usual) || usual);
        const penalty = timing.penalty === "dnf" ? "dnf" : (mark ?? timing.penalty);
        const ms = timing.ms + minutes * 60_000;
        const solve = {
          ...PLAIN_SOLVE,
          ...timing,
          ms,
          penalty,
          puzzle,
          date,
          scramble,
          comment: withoutGuard(commentIn(row)),
        };
        gatherer.add({ name: sessionIn(row) || origin.name, puzzle, kind: "real" }, solve);
      }
    }
  }
  const sessions = gatherer.inFileOrder().map(inOrder);
  const isShared = (name: string): boolean => sessions.filter((session) => session.name === name).length > 1;
  const named = sessions.map((each) =>
    isShared(each.name) ? { ...each, name: `${eventOf(each.puzzle).name.en} ${each.name}` } : each,
  );
  return { sessions: named, problems, assumption: dates.assumption };
}

/** Without `roles`, a sheet whose columns are not plain gives a question. */
export function readSheet(
  text: string,
  origin: Origin,
  roles?: readonly ColumnRole[],
): Imported | ColumnQuestion | undefined {
  const sheet = sheetIn(text);
  if (!sheet) return undefined;
  if (roles) return readRows(sheet, roles.slice(0, sheet.headings.length), origin);
  const judged = sheet.rows.slice(0, ROWS_JUDGED);
  const columns = sheet.headings.map((heading, at) => ({
    heading,
    cells: judged.flatMap(({ cells }) => cells[at] || []),
  }));
  const guess = guessRoles(columns, judged.length);
  if (!columns.some(({ cells }) => cells.filter(readWrittenTime).length * 2 >= Math.max(1, cells.length)))
    return undefined;
  if (guess.isPlain) return readRows(sheet, guess.roles, origin);
  return {
    columns: sheet.headings.map((heading, at) => ({
      heading,
      role: guess.roles[at],
      cells: sheet.rows.slice(0, ROWS_SHOWN).map(({ cells }) => (cells[at] ?? "").slice(0, 60)),
    })),
  };
}
