/** What the trainer remembers: the last tries at each case, and when each is due again. */
import { type CaseRecord, merged, withStumble, withSuccess } from "../course/record";

export const MODES = ["screen", "real", "recognition"] as const;
export type Mode = (typeof MODES)[number];

export interface Try {
  /** As `Date.now` gives it. */
  readonly at: number;
  readonly mode: Mode;
  /** With no hint, and not the long way round; in recognition, the right answer. */
  readonly isClean: boolean;
  /** Up to the first turn, or the answer. The space bar cannot tell it. */
  readonly recognitionMs?: number;
  readonly executionMs?: number;
}

/** Both are by a topic's name. */
export interface TrainingRecord {
  readonly tries: Readonly<Record<string, readonly Try[]>>;
  readonly cases: Readonly<Record<string, CaseRecord>>;
}

/** In each mode. */
const TRIES_KEPT = 12;
const TRIES_AVERAGED = 5;

function latest(tries: readonly Try[]): Try[] {
  return MODES.flatMap((mode) => tries.filter((each) => each.mode === mode).slice(-TRIES_KEPT)).sort(
    (a, b) => a.at - b.at,
  );
}

/** Naming a case is not yet doing it, so only a wrong name changes when it is due. */
export function withTry(record: TrainingRecord, name: string, made: Try, today: number): TrainingRecord {
  const tries = { ...record.tries, [name]: latest([...(record.tries[name] ?? []), made]) };
  const isNamed = made.mode === "recognition" && made.isClean;
  const { cases } = isNamed ? record : (made.isClean ? withSuccess : withStumble)(record, name, today);
  return { tries, cases };
}

export interface Pace {
  readonly recognitionMs?: number;
  readonly executionMs?: number;
  readonly ms: number;
}

function mean(values: readonly (number | undefined)[]): number | undefined {
  const given = values.filter((value) => value !== undefined);
  return given.length > 0 ? given.reduce((sum, value) => sum + value) / given.length : undefined;
}

/** The mean of the last clean tries. */
export function paceOf(tries: readonly Try[] = [], mode: Mode): Pace | undefined {
  const last = tries.filter((each) => each.mode === mode && each.isClean).slice(-TRIES_AVERAGED);
  const recognitionMs = mean(last.map((each) => each.recognitionMs));
  const executionMs = mean(last.map((each) => each.executionMs));
  return last.length > 0
    ? { recognitionMs, executionMs, ms: (recognitionMs ?? 0) + (executionMs ?? 0) }
    : undefined;
}

/** Whether the last so many tries at solving it all went this way. */
export function endsInRun(tries: readonly Try[] = [], count: number, isClean: boolean): boolean {
  const last = tries.filter(({ mode }) => mode !== "recognition").slice(-count);
  return last.length === count && last.every((each) => each.isClean === isClean);
}

export function mergedTraining(here: TrainingRecord, restored: TrainingRecord): TrainingRecord {
  const both = (name: string): Try[] => {
    const all = [...(restored.tries[name] ?? []), ...(here.tries[name] ?? [])];
    return latest([...new Map(all.map((each) => [each.at, each])).values()].sort((a, b) => a.at - b.at));
  };
  const names = Object.keys({ ...here.tries, ...restored.tries });
  const { cases } = merged({ ...here, lessons: [] }, { ...restored, lessons: [] });
  return { tries: Object.fromEntries(names.map((name) => [name, both(name)])), cases };
}
