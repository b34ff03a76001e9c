import { blank } from "./plain-text";

const TIME = String.raw`\d+(?::\d\d){0,2}[.,]\d{1,3}`;
/** 12.34, 14.34+, DNF(12.34), or with its phases 12.34=5.10+7.24. */
const RESULT = String.raw`(?:DN[FS](?:\(${TIME}\))?|${TIME}(?:\+2?)?)(?:=${TIME}(?:\+${TIME})*)?`;
/** A solve's number, its result (in brackets if an average drops it) and its comment. */
const TIMED_LINE = new RegExp(
  String.raw`^[ \t]*(?:\d{1,6}[.)][ \t]+)?\(?${RESULT}(?:\[[^\]\n]*\])?\)?(?:\[[^\]\n]*\](?=\s))?(?=\s|$)`,
  "gm",
);
const HEADING = /^.*[^\P{L}URFDLBMESXYZWurfdlbmesxyzw].*$/gmu;
/** "@2026-01-31 18:05:09" after a scramble. */
const DATE = /@\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d)?)?/g;
/** "@46", "@1.5s" or "[46]" after a move. */
const TIMESTAMP = /@(\d+(?:\.\d+)?)(m?s(?![\w']))?|\[(\d+(?:\.\d+)?)(m?s)?\]/g;

/** The clock's reading at the move before `offset`. */
export interface Timestamp {
  readonly offset: number;
  readonly ms: number;
}

export function countTimedLines(plain: string): number {
  return plain.match(TIMED_LINE)?.length ?? 0;
}

/** Blanks what a timer writes around moves: results, dates, timestamps, and the heading above a list. */
export function withoutTimes(plain: string): { text: string; timestamps: Timestamp[] } {
  const listStart = Math.max(0, plain.search(TIMED_LINE));
  const heading = plain.slice(0, listStart).replace(HEADING, blank);
  const stamped = (heading + plain.slice(listStart).replace(TIMED_LINE, blank)).replace(DATE, blank);
  const timestamps = Array.from(stamped.matchAll(TIMESTAMP), (match) => {
    const [number, unit] = [match[1] ?? match[3], match[2] ?? match[4]];
    return { offset: match.index, ms: Math.round(Number(number) * (unit === "s" ? 1000 : 1)) };
  });
  return { text: stamped.replace(TIMESTAMP, blank), timestamps };
}
