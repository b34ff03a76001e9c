import { resultOf } from "../core/game/statistics";
import { type SolveRecord, turnsPerSecond } from "./records";

/** Without it, Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = "\uFEFF";

const seconds = (hundredths: number): string => (hundredths / 100).toFixed(2);

/** Local time, in the form that spreadsheets read as a date. */
function localDate(date: number): string {
  const shifted = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

const COLUMNS: Readonly<Record<string, (record: SolveRecord) => string>> = {
  date: ({ date }) => localDate(date),
  size: ({ size }) => `${size}x${size}`,
  time: ({ ms }) => seconds(Math.floor(ms / 10)),
  // "+2" would run as a formula.
  penalty: ({ penalty }) => ({ none: "", "+2": "plus 2", dnf: "DNF" })[penalty],
  result: (record) => (record.penalty === "dnf" ? "DNF" : seconds(resultOf(record))),
  assisted: ({ assisted }) => (assisted ? "yes" : "no"),
  turns: ({ turns }) => String(turns),
  turns_per_second: turnsPerSecond,
  scramble: ({ scramble }) => scramble,
  moves: ({ moves }) => moves,
  move_times_ms: ({ times }) => times,
};

/** A spreadsheet's cell holds no more. */
const LONGEST_CELL = 32_000;

function cell(value: string): string {
  const fitting = value.length > LONGEST_CELL ? `${value.slice(0, LONGEST_CELL)}…` : value;
  const inert = /^[=+\-@\t\r]/.test(fitting) ? `'${fitting}` : fitting;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function recordsToCsv(records: readonly SolveRecord[]): string {
  const rows = records.map((record) => Object.values(COLUMNS).map((column) => cell(column(record))));
  return BYTE_ORDER_MARK + [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
