// A streak is never stored. It is read from the days that were solved, so no clock can take it away.
import { type Day, dayNumber, type LocalDay } from "../day";

export interface DayResult {
  /** Where the player was, as in `LocalDay`. */
  readonly zone: number;
  readonly puzzle?: { readonly turns: number; readonly par: number; readonly helped: boolean };
  readonly scramble?: { readonly turns: number; readonly ms: number; readonly helped: boolean };
}

export type Days = Readonly<Record<Day, DayResult>>;

const MINUTES_A_DAY = 1440;

/** Moving east can skip a date, which the player never had. */
function follows(earlier: LocalDay, later: LocalDay): boolean {
  const skipped = Math.ceil(Math.max(0, later.zone - earlier.zone) / MINUTES_A_DAY);
  return dayNumber(later.day) - dayNumber(earlier.day) <= 1 + skipped;
}

function runsOf(days: Days): LocalDay[][] {
  const runs: LocalDay[][] = [];
  for (const day of Object.keys(days).sort()) {
    const [solved, run] = [{ day, zone: days[day].zone }, runs.at(-1)];
    if (run && follows(run[run.length - 1], solved)) run.push(solved);
    else runs.push([solved]);
  }
  return runs;
}

/** The run of days that today belongs to or can extend. If the clock has gone back, it lies ahead. */
export function streakOf(days: Days, today: LocalDay): number {
  const runs = runsOf(days).filter((run) => follows(run[run.length - 1], today));
  return Math.max(0, ...runs.map((run) => run.length));
}

export function longestStreak(days: Days): number {
  return Math.max(0, ...runsOf(days).map((run) => run.length));
}

/** A result without help beats one with it. */
function better<Result extends { readonly helped: boolean }>(
  results: readonly (Result | undefined)[],
  cost: (result: Result) => number,
): Result | undefined {
  return results
    .filter((result) => result !== undefined)
    .sort((a, b) => Number(a.helped) - Number(b.helped) || cost(a) - cost(b))
    .at(0);
}

/** Keeps each day's better results. */
export function mergedDays(here: Days, other: Days): Days {
  const days = { ...other, ...here };
  for (const day of Object.keys(other).filter((day) => day in here)) {
    const puzzle = better([here[day].puzzle, other[day].puzzle], ({ turns }) => turns);
    const scramble = better([here[day].scramble, other[day].scramble], ({ ms }) => ms);
    days[day] = { zone: here[day].zone, ...(puzzle && { puzzle }), ...(scramble && { scramble }) };
  }
  return days;
}
