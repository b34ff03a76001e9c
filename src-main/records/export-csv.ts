import { eventOf } from "../../src-renderer/core/timer/events";
import { DNF, resultOf } from "../../src-renderer/core/timer/result";
import {
  addedMs,
  type Session,
  type Solve,
  turnsOf,
  turnsPerSecond,
} from "../../src-renderer/core/timer/solve";
import type { AllRecords } from "../../src-renderer/shared/formats/records";
import { asText, toCell } from "./csv-cell";

/** Without it, Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = "\uFEFF";

const seconds = (ms: number): string => (Math.floor(ms / 10) / 100).toFixed(2);

/** Local time, in the form that spreadsheets read as a date. */
function localDate(date: number): string {
  const shifted = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

/** A solve's other fields go together in the last column. */
const IN_COLUMNS = new Set(
  "id session puzzle date ms penalty assisted scramble comment phases moves times".split(" "),
);

const COLUMNS: Readonly<Record<string, (solve: Solve, session: Session) => string>> = {
  date: ({ date }) => (date === undefined ? "" : localDate(date)),
  size({ puzzle }) {
    const { size } = eventOf(puzzle);
    return size ? `${size}x${size}` : puzzle;
  },
  time: ({ ms }) => seconds(ms),
  // "+2" would run as a formula.
  penalty: (solve) => ({ none: "", "+2": `plus ${addedMs(solve) / 1000}`, dnf: "DNF" })[solve.penalty],
  result: (solve) => (resultOf(solve) === DNF ? "DNF" : seconds(solve.ms + addedMs(solve))),
  assisted: ({ assisted }) => (assisted ? "yes" : "no"),
  turns: (solve, { kind }) => (solve.moves || kind === "virtual" ? String(turnsOf(solve)) : ""),
  turns_per_second: (solve, { kind }) =>
    solve.moves || kind === "virtual" ? turnsPerSecond(turnsOf(solve), solve.ms) : "",
  scramble: ({ scramble }) => scramble,
  moves: ({ moves }) => moves,
  move_times_ms: ({ times }) => times,
  session: (_, { name }) => asText(name),
  puzzle: ({ puzzle }) => puzzle,
  kind: (_, { kind }) => kind,
  comment: ({ comment }) => asText(comment),
  phase_ends_ms: ({ phases }) => phases.join(" "),
  // A spreadsheet leaves these alone, while it cuts the seconds from `date`.
  time_ms: ({ ms }) => String(ms),
  date_utc: ({ date }) => (date === undefined ? "" : new Date(date).toISOString()),
  session_id: (_, { id }) => id,
  session_puzzle: (_, { puzzle }) => puzzle,
  session_subset: (_, { subset }) => subset ?? "",
  id: ({ id }) => id,
  more(solve) {
    const rest = Object.entries(solve).filter(
      ([field, value]) => !IN_COLUMNS.has(field) && value !== undefined,
    );
    return rest.length > 0 ? JSON.stringify(Object.fromEntries(rest)) : "";
  },
};

export function toCsv({ sessions, records }: AllRecords): string {
  const byId = new Map(sessions.map((session) => [session.id, session]));
  const columns = Object.values(COLUMNS);
  const rows = records.flatMap((solve) => {
    const session = byId.get(solve.session);
    return session ? columns.map((column) => toCell(column(solve, session))).join(",") : [];
  });
  return `${BYTE_ORDER_MARK}${[Object.keys(COLUMNS).join(","), ...rows].join("\r\n")}\r\n`;
}
