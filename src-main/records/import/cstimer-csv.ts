import type { Text } from "../../../src-renderer/core/language/text";
import { readMs, readTiming } from "../../../src-renderer/core/timer/result";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { fromMoves } from "../cstimer-words";
import { dateReader } from "./dates";
import {
  type Imported,
  type ImportedSolve,
  type Origin,
  oneSession,
  PLAIN_SOLVE,
  phaseEndsOf,
} from "./imported";
import { cellOf, findTable, type QuoteRule, splitRows, type Table, type TableRow } from "./table";

const COLUMNS = ["no.", "time", "scramble", "date"];

/** csTimer quotes a cell only for a semicolon or a line break; any other quotation mark is the player's own. */
const isQuotedByCsTimer: QuoteRule = (content, delimiter) =>
  (content.includes(delimiter) || content.includes("\n") || content.includes('""')) &&
  !/\n\d+;[\dD]/.test(content);

function tableIn(text: string): Table | undefined {
  // A spreadsheet that expects commas takes each row for one cell, or cuts it at its commas, and saves it so.
  const isRecut = /^"?No\.;Time;[^\n"]*(?:,|",*)$/m.test(text.slice(0, 1000)) || /^"\d+;\d/m.test(text);
  const rejoin = ({ cells }: TableRow): string => cells.join(",").replace(/,+$/, "");
  const original = isRecut ? splitRows(text, ",").map(rejoin).join("\n") : text;
  const quotesEveryScramble = /^1;[^;]*;[^;]*;"[^;\n]*";/m.test(original);
  const isUntouched = original.startsWith("No.;Time;") && !quotesEveryScramble;
  return findTable(original, COLUMNS, isUntouched ? isQuotedByCsTimer : undefined);
}

/** The file has each phase's duration, and leaves unused phases empty. */
function phaseEnds(table: Table, row: TableRow): number[] {
  const durations = table.columns.flatMap((name, index) =>
    /^p\.\d+$/.test(name) ? (readMs(row.cells[index] ?? "") ?? []) : [],
  );
  return phaseEndsOf(durations);
}

export function readCsTimerCsv(text: string, origin: Origin): Imported | undefined {
  const table = tableIn(text);
  if (!table) return undefined;
  const column = (name: string): string[] => table.rows.map((row) => cellOf(table, row, name));
  const dates = dateReader(column("date"), origin.dayFirst);
  const problems: Text[] = [];
  const solves = table.rows.flatMap((row): Omit<ImportedSolve, "puzzle"> | [] => {
    const cell = (name: string): string => cellOf(table, row, name);
    const timing = readTiming(cell("time"));
    const date = dates.read(cell("date"));
    const isWhole = /\d/.test(cell("no.")) && row.cells.length > table.columns.indexOf("date");
    if (!isWhole) problems.push(importText.badLine(row.line));
    else if (!timing) problems.push(importText.badTime(row.line, cell("time")));
    else if (Number.isNaN(date)) problems.push(importText.badDate(row.line, cell("date")));
    else {
      return {
        ...PLAIN_SOLVE,
        ...timing,
        date,
        scramble: fromMoves(cell("scramble")),
        comment: cell("comment"),
        phases: phaseEnds(table, row),
      };
    }
    return [];
  });
  return {
    source: "csTimer",
    sessions: [oneSession(solves, origin)],
    problems,
    assumption: dates.assumption,
  };
}
