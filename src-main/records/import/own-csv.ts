import * as v from "valibot";
import type { Text } from "../../../src-renderer/core/language/text";
import { eventOf } from "../../../src-renderer/core/timer/events";
import { readMs } from "../../../src-renderer/core/timer/result";
import { defaultSession, type Solve } from "../../../src-renderer/core/timer/solve";
import { idSchema, solveEntries } from "../../../src-renderer/shared/formats/records";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { withoutGuard } from "../csv-cell";
import { puzzleNamed } from "../puzzle-names";
import { dateReader } from "./dates";
import { type Imported, type ImportedSession, type Origin, penaltyOfMs, SessionGatherer } from "./imported";
import { dateOf, isDuration, parsedIfText } from "./json-fields";
import { cellOf, findTable, isYes, wholeNumberIn } from "./table";

const COLUMNS = ["date", "size", "time", "penalty"];

type Cell = (column: string) => string;

function penaltyIn(cell: string): Pick<Solve, "penalty" | "penaltyMs"> | undefined {
  const plain = cell.trim().toLowerCase();
  if (["", "none", "ok", "n/a", "-"].includes(plain)) return { penalty: "none" };
  if (plain === "dnf") return { penalty: "dnf" };
  const penaltyMs = readMs(plain.replace(/^(?:plus|\+)/, ""));
  return penaltyMs === undefined ? undefined : penaltyOfMs(penaltyMs);
}

/** The exact time, unless the player has changed the visible one. */
function msIn(cell: Cell): number | undefined {
  const visible = readMs(cell("time"));
  const exact = wholeNumberIn(cell("time_ms"));
  return visible !== undefined && Number.isInteger(exact) && Math.floor(exact / 10) * 10 === visible
    ? exact
    : visible;
}

function numbersIn(cell: string): number[] {
  return cell.split(" ").map(wholeNumberIn).filter(isDuration);
}

/** Moves that were cut to fit their cell are left out. */
function movesIn(cell: Cell): Pick<Solve, "moves" | "times"> {
  const moves = cell("moves").match(/\S+/g) ?? [];
  const times = numbersIn(cell("move_times_ms"));
  const areWhole = moves.length === times.length && !cell("moves").endsWith("…");
  return areWhole ? { moves: moves.join(" "), times: times.join(" ") } : { moves: "", times: "" };
}

const moreSchema = v.partial(v.omit(v.object(solveEntries), ["id", "session"]));

function moreIn(cell: string): v.InferOutput<typeof moreSchema> {
  const more = cell === "" ? undefined : v.safeParse(moreSchema, parsedIfText(cell));
  return more?.success ? more.output : {};
}

/** The first release had no sessions: all its solves were on the cube on the screen. */
function sessionIn(cell: Cell, solvePuzzle: string): Omit<ImportedSession, "solves"> {
  const name = cell("session");
  const { size } = eventOf(solvePuzzle);
  if (name === "" && size) return defaultSession(size, "virtual");
  const id = cell("session_id").trim();
  return {
    id: v.is(idSchema, id) ? id : undefined,
    name,
    puzzle: puzzleNamed(cell("session_puzzle")) || solvePuzzle,
    kind: cell("kind").trim().toLowerCase() === "virtual" ? "virtual" : "real",
    ...(cell("session_subset") && { subset: cell("session_subset") }),
  };
}

export function readOwnCsv(text: string, origin: Origin): Imported | undefined {
  const table = findTable(text, COLUMNS);
  if (!table) return undefined;
  const inexact = table.rows.filter((row) => !dateOf(cellOf(table, row, "date_utc").trim()));
  const dates = dateReader(
    inexact.map((row) => cellOf(table, row, "date")),
    origin.dayFirst,
  );
  const gatherer = new SessionGatherer();
  const problems: Text[] = [];
  for (const row of table.rows) {
    const cell: Cell = (column) => withoutGuard(cellOf(table, row, column));
    const ms = msIn(cell);
    const penalty = penaltyIn(cell("penalty"));
    const date = dateOf(cell("date_utc").trim()) ?? dates.read(cell("date"));
    const puzzle = puzzleNamed(cell("puzzle")) || puzzleNamed(cell("size"));
    if (ms === undefined) problems.push(importText.badTime(row.line, cell("time")));
    else if (!penalty || !puzzle) problems.push(importText.badLine(row.line));
    else if (Number.isNaN(date)) problems.push(importText.badDate(row.line, cell("date")));
    else {
      gatherer.add(sessionIn(cell, puzzle), {
        ...moreIn(cell("more")),
        ...(v.is(idSchema, cell("id").trim()) && { id: cell("id").trim() }),
        ...penalty,
        ...movesIn(cell),
        puzzle,
        date,
        ms,
        assisted: isYes(cell("assisted")),
        scramble: cell("scramble"),
        comment: cell("comment"),
        phases: numbersIn(cell("phase_ends_ms")),
      });
    }
  }
  return { source: "Mofang", sessions: gatherer.inFileOrder(), problems, assumption: dates.assumption };
}
