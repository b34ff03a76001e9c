import type { Text } from "../../../src-renderer/core/language/text";
import { byDate } from "../../../src-renderer/core/progress/bests";
import type { Session } from "../../../src-renderer/core/timer/solve";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { eventOfType, fromComment, fromMoves, fromName } from "../cstimer-words";
import { puzzleNamed } from "../puzzle-names";
import {
  type Imported,
  type ImportedSession,
  type ImportedSolve,
  PLAIN_SOLVE,
  penaltyOfMs,
  timedMoves,
} from "./imported";
import { dateInAnyUnit, fieldsOf, isDuration, numberOf, parsedIfText, textOf } from "./json-fields";
import { puzzleOfScramble } from "./scramble-shape";

/** `[[penalty, time, …phase ends, last first], scramble, comment, seconds since 1970, [moves, puzzle]]` */
function readSolve(
  entry: unknown,
  { puzzle: stated, subset }: Pick<Session, "puzzle" | "subset">,
): ImportedSolve | undefined {
  if (!Array.isArray(entry) || !Array.isArray(entry[0])) return undefined;
  const [code, ms, ...phaseEnds] = entry[0].map((value) => Math.round(numberOf(value)));
  if (!isDuration(ms) || !(code === -1 || isDuration(code))) return undefined;
  const scramble = fromMoves(textOf(entry[1]));
  const [moves, turnedPuzzle] = Array.isArray(entry[4]) ? entry[4].map(textOf) : [];
  return {
    ...PLAIN_SOLVE,
    // -1 is a DNF, and any other number is the milliseconds to add.
    ...(code === -1 ? { penalty: "dnf" } : penaltyOfMs(code)),
    ...timedMoves(fromMoves(moves ?? ""), /(?:^|\s)([^\s@]+)@(\d{1,11})/g),
    // The scrambles of a part of one cube look like another cube's.
    puzzle: (!subset && puzzleOfScramble(scramble, stated)) || stated,
    ...(turnedPuzzle &&
      puzzleNamed(turnedPuzzle) !== stated.slice(0, 3) && { puzzle: puzzleNamed(turnedPuzzle) }),
    date: dateInAnyUnit(entry[3]),
    ms,
    scramble,
    ...fromComment(textOf(entry[2]), stated),
    phases: phaseEnds.filter(isDuration).reverse(),
  };
}

export function readCsTimerJson(document: unknown): Imported | undefined {
  const file = fieldsOf(document);
  const numbers = Object.keys(file).flatMap((key) => /^session(\d+)$/.exec(key)?.[1] ?? []);
  if (numbers.length === 0) return undefined;
  const described = fieldsOf(parsedIfText(fieldsOf(parsedIfText(file.properties)).sessionData));
  const rankOf = (number: string): number => numberOf(fieldsOf(described[number]).rank) || Number(number);
  const problems: Text[] = [];
  const readSession = (number: string): ImportedSession => {
    const description = fieldsOf(described[number]);
    const options = fieldsOf(description.opt);
    const name = fromName(textOf(description.name)) || number;
    // CubeTime has the type beside the name.
    const event = eventOfType(textOf(options.scrType ?? description.scrType ?? description.scr));
    const entries = parsedIfText(file[`session${number}`]);
    if (!Array.isArray(entries)) problems.push(importText.badSession(name));
    const solves = (Array.isArray(entries) ? entries : []).flatMap((entry, index) => {
      const solve = readSolve(entry, event);
      if (!solve) problems.push(importText.badSolve(index + 1, name));
      return solve ?? [];
    });
    // It also writes the solves in no order.
    if (description.scrType) solves.sort(byDate);
    return { name, ...event, kind: options.input === "v" ? "virtual" : "real", solves };
  };
  const sessions = numbers.sort((a, b) => rankOf(a) - rankOf(b)).map(readSession);
  return { source: "csTimer", sessions, problems };
}
