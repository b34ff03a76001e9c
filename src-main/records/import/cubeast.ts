import type { Text } from "../../../src-renderer/core/language/text";
import { PENALTY_MS } from "../../../src-renderer/core/timer/solve";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { dateReader } from "./dates";
import {
  type Imported,
  type Origin,
  PLAIN_SOLVE,
  penaltyOfMs,
  SessionGatherer,
  timedMoves,
} from "./imported";
import { isDuration } from "./json-fields";
import { cellOf, findTable, isYes, wholeNumberIn } from "./table";

const COLUMNS = ["date", "dnf", "time", "solution"];

/** Of its hundred columns, most are its own review of the solve. */
export function readCubeast(text: string, origin: Origin): Imported | undefined {
  const table = findTable(text, COLUMNS);
  if (!table) return undefined;
  const dates = dateReader(
    table.rows.map((row) => cellOf(table, row, "date")),
    origin.dayFirst,
  );
  const penalties = table.columns.filter((name) => name.endsWith("two_second_penalty"));
  const gatherer = new SessionGatherer();
  const problems: Text[] = [];
  for (const row of table.rows) {
    const cell = (name: string): string => cellOf(table, row, name);
    const isDnf = isYes(cell("dnf"));
    const added = penalties.filter((name) => isYes(cell(name))).length * PENALTY_MS;
    // Only `time` includes the penalties, and a solve that was given up has neither.
    const ms = [wholeNumberIn(cell("timer_time")), wholeNumberIn(cell("time")) - added, isDnf ? 0 : -1].find(
      isDuration,
    );
    const date = dates.read(cell("date"));
    if (ms === undefined) problems.push(importText.badTime(row.line, cell("time")));
    else if (!date) problems.push(importText.badDate(row.line, cell("date")));
    else {
      gatherer.add(
        { name: cell("session_name").trim() || "Cubeast", puzzle: "333", kind: "real" },
        {
          ...PLAIN_SOLVE,
          ...(isDnf ? { penalty: "dnf" } : penaltyOfMs(added)),
          ...timedMoves(cell("solution"), /([^\s[]+)\[(\d{1,11})\]/g),
          ...(isYes(cell("missing_turn")) && { incomplete: true }),
          puzzle: "333",
          date,
          ms,
          scramble: cell("scramble").trim(),
          comment: cell("description"),
        },
      );
    }
  }
  return { source: "Cubeast", sessions: gatherer.inDateOrder(), problems, assumption: dates.assumption };
}
