// A result is a whole number of hundredths of a second, or of a move, or DNF (WCA Regulations 9f1 and 9f2).
// Multi-blind has numbers of its own.
import { formatClock } from "../game/clock";
import { type EventId, eventOf } from "./events";
import { formatCubes, formatMultiResult, isMultiResult, multiResult } from "./multi-blind";
import { addedMs, PENALTY_MS, type Solve } from "./solve";

export const DNF = Number.POSITIVE_INFINITY;
const TEN_MINUTES = 60_000;
const MOST_PLUSES = 8;

export type Timing = Pick<Solve, "ms" | "penalty" | "penaltyMs" | "cubes"> & Partial<Pick<Solve, "puzzle">>;

/** A single is cut, never rounded: to hundredths, and from ten minutes to seconds. */
export function resultOf(timing: Timing): number {
  if (timing.penalty === "dnf") return DNF;
  if (timing.cubes) return multiResult(timing.cubes, timing.ms + addedMs(timing)) ?? DNF;
  const hundredths = Math.floor((timing.ms + addedMs(timing)) / 10);
  return hundredths < TEN_MINUTES ? hundredths : hundredths - (hundredths % 100);
}

/** Whether a result can be added up or charted. */
export function isMeasure(result: number): boolean {
  return Number.isFinite(result) && !isMultiResult(result);
}

/** An average is rounded: to hundredths, and from ten minutes to seconds. */
export function roundAverage(hundredths: number): number {
  return hundredths < TEN_MINUTES ? Math.round(hundredths) : Math.round(hundredths / 100) * 100;
}

/** 9.50, 1:02.33, 12:05, 8/10 54:32 or DNF. */
export function formatResult(hundredths: number): string {
  if (hundredths === DNF) return "DNF";
  if (isMultiResult(hundredths)) return formatMultiResult(hundredths);
  if (hundredths >= TEN_MINUTES) return formatClock(hundredths * 10);
  const whole = hundredths < 6000 ? Math.floor(hundredths / 100) : formatClock(hundredths * 10);
  return `${whole}.${String(hundredths % 100).padStart(2, "0")}`;
}

/** A single, or an average of `count`, as its event writes it: in Fewest Moves 28 and 28.33. */
export function formatFigure(result: number, puzzle: EventId | undefined, count: number): string {
  if (result === DNF || !puzzle || eventOf(puzzle).score !== "moves") return formatResult(result);
  return (result / 100).toFixed(count === 1 ? 0 : 2);
}

export function formatMs(ms: number): string {
  return formatResult(resultOf({ ms, penalty: "none" }));
}

/** 5.72, 5.72+, 5.72++ (a plus for each two seconds that are included) or DNF. */
export function formatSingle(timing: Timing): string {
  const result = resultOf(timing);
  const pluses = result === DNF ? 0 : Math.min(MOST_PLUSES, Math.ceil(addedMs(timing) / PENALTY_MS));
  return formatFigure(result, timing.puzzle, 1) + "+".repeat(pluses);
}

/** As `formatSingle`, but a DNF keeps its time: DNF(5.72). */
export function formatInFull(timing: Timing): string {
  const { ms, cubes, puzzle } = timing;
  if (resultOf(timing) !== DNF || ms === 0) return formatSingle(timing);
  return `DNF(${cubes ? formatCubes(cubes, ms) : formatSingle({ ms, penalty: "none", puzzle })})`;
}

const CLOCK_TIME = /^(?:(?:(\d{1,3})[:h] ?)?(\d{1,4}):)?(\d{1,7})(?:[.,](\d*))?$/;

/** The milliseconds in 12.34, 12,34, 1:02.34 or 1:02:03.45. */
export function readMs(text: string): number | undefined {
  const match = CLOCK_TIME.exec(
    text
      .normalize("NFKC")
      .trim()
      .replace(/^[.,](?=\d)/, "0."),
  );
  if (!match) return undefined;
  const [, hours = "0", minutes = "0", seconds, fraction = ""] = match;
  if (match[2] !== undefined && Number(seconds) >= 60) return undefined;
  const wholeSeconds = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
  return wholeSeconds * 1000 + Math.round(Number(`0.${fraction}`) * 1000);
}

/** Reads what `formatInFull` writes, which is also what csTimer writes. */
export function readTiming(text: string, readTime = readMs): Timing | undefined {
  const plain = text.normalize("NFKC").replaceAll("。", ".").trim();
  const dnf = /^DNF\s*(?:\((.*)\))?$/i.exec(plain);
  if (dnf) {
    const ms = dnf[1] === undefined ? 0 : readTime(dnf[1]);
    return ms === undefined ? undefined : { ms, penalty: "dnf" };
  }
  const [, time, pluses = "", seconds] = /^([^+]*)(?:(\++)|\+([2468]|1[0246]))?$/.exec(plain) ?? [];
  const ms = time === undefined ? undefined : readTime(time);
  // 7.72+ includes its penalty, and 5.72+2 does not.
  const included = pluses.length * PENALTY_MS;
  const penaltyMs = included + Number(seconds ?? 0) * 1000;
  if (ms === undefined || ms < included) return undefined;
  const penalty = penaltyMs > 0 ? "+2" : "none";
  return { ms: ms - included, penalty, ...(penaltyMs > PENALTY_MS && { penaltyMs }) };
}

/** Digits alone fill the clock from the right, as cubers type them: 1234 is 12.34, and 10234 is 1:02.34. */
function readTypedMs(text: string): number | undefined {
  const digits = text.trim();
  if (!/^\d{3,8}$/.test(digits)) return readMs(digits);
  const [hours, minutes, seconds, hundredths] = (digits.padStart(8, "0").match(/../g) ?? []).map(Number);
  return ((hours * 60 + minutes) * 60 + seconds) * 1000 + hundredths * 10;
}

export function readTypedTime(text: string): Timing | undefined {
  const timing = readTiming(text, readTypedMs);
  return timing && (timing.ms > 0 || timing.penalty === "dnf") ? timing : undefined;
}
