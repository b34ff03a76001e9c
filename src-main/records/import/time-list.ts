// Times with no columns: csTimer's statistics text, and any list that was typed.
import type { Text } from "../../../src-renderer/core/language/text";
import { readMs } from "../../../src-renderer/core/timer/result";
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
import { readWrittenTime } from "./written-time";

type Listed = Omit<ImportedSolve, "puzzle">;

/** `3. (12.34+=5.00+7.34[a comment])   R U …   @2024-01-02 10:11:12`, of which all but the time may be missing. */
const NUMBERED =
  /^\s*\d+(?:[.)][^\S\t]+|、\s*)\(?(DNF(?:\([^)]*\))?|\d(?:[\d:.,]*\d)?(?:\+2?)?)(?:=([\d:.+]+))?\)?(?:\[(.*)\])?\)?(?=\s|$)(.*)$/i;
const NUMBER = /^\s*\d+[.)]\s/;
/** A scramble of the Megaminx, or of several cubes, goes on over more lines. */
const MORE_SCRAMBLE = /^\s*(?:\d+\) )?(?:\d?[URFDLB]w?(?:[2']|\+\+|--)?(?:\s+|$)){3,}(?:@.*)?$/;

export function readNumberedList(text: string, origin: Origin): Imported | undefined {
  if (
    !text
      .slice(0, 20_000)
      .split("\n")
      .some((line) => NUMBERED.test(line))
  )
    return undefined;
  const entries: { line: number; parts: string[] }[] = [];
  text.split("\n").forEach((line, at) => {
    const parts = entries.at(-1)?.parts;
    if (parts?.length && MORE_SCRAMBLE.test(line)) parts[3] += `\n${line}`;
    else if (NUMBER.test(line) || NUMBERED.test(line))
      entries.push({ line: at + 1, parts: NUMBERED.exec(line)?.slice(1) ?? [] });
  });
  const rests = entries.map(({ parts }) => (parts[3] ?? "").split(/(?:^|\s)@/));
  const dates = dateReader(
    rests.map(([, date = ""]) => date),
    origin.dayFirst,
  );
  const problems: Text[] = [];
  const solves = entries.flatMap(
    ({ line, parts: [time = "", phases = "", comment = ""] }, at): Listed | [] => {
      const timing = readWrittenTime(time);
      if (!timing) problems.push(importText.badLine(line));
      if (!timing) return [];
      const [rest, date = ""] = rests[at];
      const isScramble = /(?:^|\s)[URFDLB]w?[2']?\s|\d[,+-]|R(?:\+\+|--)/.test(rest);
      return {
        ...PLAIN_SOLVE,
        ...timing,
        date: dates.read(date) || undefined,
        scramble: isScramble ? fromMoves(rest.trim()) : "",
        comment: comment || (isScramble ? "" : rest.trim()),
        phases: phaseEndsOf(phases.split("+").flatMap((phase) => readMs(phase) ?? [])),
      };
    },
  );
  const source = /cstimer/i.test(text.slice(0, 200)) ? "csTimer" : undefined;
  return { source, sessions: [oneSession(solves, origin)], problems, assumption: dates.assumption };
}

/** Where some time has a decimal point, a comma parts two times. */
function wordsOf(line: string, hasPoints: boolean): string[] {
  const parted = line.normalize("NFKC").split(hasPoints ? /[\s,;、]+/ : /[\s;、]+|,(?=\s|$)/);
  return readWrittenTime(line) && !(hasPoints && line.includes(",")) ? [line] : parted.filter(Boolean);
}

/** Only a whole number could be something else, such as a count or milliseconds. */
const isPlainlyTime = (word: string): boolean => !/^\s*\d+\s*$/.test(word);

/** A time on each line, or all on one. Several on each of many lines are a sheet. */
export function readPlainList(text: string, origin: Origin): Imported | undefined {
  const hasPoints = /\d\.\d/.test(text);
  const all = text.split("\n").map((line, at) => ({ line: at + 1, text: line.trim() }));
  const filled = all.filter(({ text }) => text !== "");
  const isTimes = ({ text }: { text: string }): boolean => {
    const words = wordsOf(text, hasPoints);
    return words.filter(readWrittenTime).length > words.length * 0.6;
  };
  // What stands above the first time is a heading.
  const first = filled.slice(0, 50).findIndex(isTimes);
  if (first < 0) return undefined;
  const lines = filled.slice(first).map(({ line, text }) => ({ line, words: wordsOf(text, hasPoints) }));
  const isRunning = lines.length === 1 && (first === 0 || lines[0].words.length > 2);
  const single = lines.filter(({ words }) => words.length === 1 && readWrittenTime(words[0]));
  const words = lines.flatMap(({ words }) => words);
  if (!(isRunning || single.length > lines.length * 0.6) || !words.some(isPlainlyTime)) return undefined;
  const problems: Text[] = [];
  const solves = lines.flatMap(({ line, words }) => {
    const timings = words.map(readWrittenTime);
    const unread = words.filter((_, at) => !timings[at]);
    if (unread.length > 0) problems.push(importText.badTime(line, (isRunning ? unread : words).join(" ")));
    return unread.length > 0 && !isRunning
      ? []
      : timings.flatMap((timing) => (timing ? { ...PLAIN_SOLVE, ...timing } : []));
  });
  return { sessions: [oneSession(solves, origin)], problems };
}
