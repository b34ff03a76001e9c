import type { Text } from "../../../src-renderer/core/language/text";
import { PENALTY_MS, type Solve } from "../../../src-renderer/core/timer/solve";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { puzzleNamed } from "../puzzle-names";
import { type Imported, type ImportedSolve, PLAIN_SOLVE, SessionGatherer } from "./imported";
import { dateInAnyUnit, dateOf, fieldsOf, isDuration, numberOf, parsedIfText, textOf } from "./json-fields";

type Fields = ReturnType<typeof fieldsOf>;

/** The first version of the export has a solve as a list of these. */
const LISTED_FIELDS =
  "time raw_time cube_type scramble session_id started_at ended_at id dnf plus_two notes".split(" ");

function fromFirstVersion(sessionMap: Fields): { sessions: unknown[]; solves: unknown[] } {
  const sessions = Object.entries(sessionMap).map(([id, session]): Fields => ({ ...fieldsOf(session), id }));
  const solves = sessions.flatMap((session) =>
    Object.values(fieldsOf(session.solves))
      .flat()
      .map((listed) => ({
        ...Object.fromEntries(LISTED_FIELDS.map((name, index) => [name, fieldsOf(listed)[index]])),
        session_id: session.id,
      })),
  );
  return { sessions, solves };
}

/** A smart cube's turns, each with the moment at which it was completed. */
function smartTurns(value: unknown): Pick<Solve, "moves" | "times"> | undefined {
  const parsed = parsedIfText(value);
  if (!Array.isArray(parsed)) return undefined;
  const turns = parsed.map(fieldsOf).filter(({ turn }) => /^\S+$/.test(textOf(turn)));
  const start = dateOf(turns[0]?.completedAt) ?? 0;
  return {
    moves: turns.map(({ turn }) => turn).join(" "),
    times: turns.map(({ completedAt }) => Math.max(0, (dateOf(completedAt) ?? start) - start)).join(" "),
  };
}

function readSolve(fields: Fields): ImportedSolve | undefined {
  const plusTwo = fields.plus_two ? PENALTY_MS : 0;
  const isDnf = Boolean(fields.dnf) || fields.time === -1;
  const inMs = (seconds: unknown): number => Math.round(numberOf(seconds) * 1000);
  // The plain time may be null; the other includes a +2, and is -1 for a DNF.
  const ms = [inMs(fields.raw_time), inMs(fields.time) - plusTwo, isDnf ? 0 : Number.NaN].find(isDuration);
  if (ms === undefined) return undefined;
  return {
    ...PLAIN_SOLVE,
    ...smartTurns(fields.smart_turns),
    puzzle: puzzleNamed(textOf(fields.cube_type)) || "333",
    date: [fields.started_at, fields.ended_at, fields.created_at].map(dateInAnyUnit).find(Boolean),
    ms,
    penalty: isDnf ? "dnf" : plusTwo ? "+2" : "none",
    scramble: textOf(fields.scramble),
    comment: textOf(fields.notes),
  };
}

/** CubeDesk keeps a session's figures for each puzzle apart, so each becomes a session here. */
export function readCubeDesk(document: unknown): Imported | undefined {
  const { sessionMap } = fieldsOf(fieldsOf(document).timer);
  const { sessions, solves } = sessionMap ? fromFirstVersion(fieldsOf(sessionMap)) : fieldsOf(document);
  if (!Array.isArray(sessions) || !Array.isArray(solves)) return undefined;
  const names = new Map(sessions.map(fieldsOf).map(({ id, name }) => [textOf(id), textOf(name)]));
  const gatherer = new SessionGatherer();
  const problems: Text[] = [];
  solves.map(fieldsOf).forEach((fields, index) => {
    const id = textOf(fields.session_id);
    const name = names.get(id) || "CubeDesk";
    const solve = readSolve(fields);
    if (solve) gatherer.add({ name, puzzle: solve.puzzle, kind: "real" }, solve, id);
    else problems.push(importText.badSolve(index + 1, name));
  });
  return { source: "CubeDesk", sessions: gatherer.inDateOrder(), problems };
}
