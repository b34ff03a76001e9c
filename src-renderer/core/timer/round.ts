// A round of a competition (WCA Regulations 9b, 9f, 9g and A1a). Results and limits are in hundredths.
import { averageOf, droppedPlaces, type Possible, possibleAverages } from "./averages";
import type { EventId, TimedEvent } from "./events";
import { DNF, formatFigure } from "./result";

interface Format {
  readonly attempts: number;
  readonly ranking: TimedEvent["ranking"];
  /** One of this many first attempts must beat the cut-off. */
  readonly chances: number;
}

export const FORMATS = {
  ao5: { attempts: 5, ranking: "average", chances: 2 },
  mo3: { attempts: 3, ranking: "mean", chances: 1 },
  bo1: { attempts: 1, ranking: "single", chances: 1 },
  bo2: { attempts: 2, ranking: "single", chances: 1 },
  bo3: { attempts: 3, ranking: "single", chances: 1 },
  bo5: { attempts: 5, ranking: "single", chances: 2 },
} as const satisfies Record<string, Format>;
export type FormatId = keyof typeof FORMATS;
export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

export interface Rules {
  readonly format: FormatId;
  readonly cutOff?: number;
  readonly timeLimit?: number;
  /** For the average, or in a "best of" round for the single. */
  readonly goal?: number;
}

/** What the last attempt must be for the goal: at most a result, anything at all, or better than can be. */
export type Needed = number | "anything" | "impossible";

export interface Standing {
  /** One that reached the time limit is a DNF. */
  readonly results: readonly number[];
  /** The places of the results that the average leaves out. */
  readonly dropped: readonly number[];
  readonly isOver: boolean;
  readonly missedCutOff: boolean;
  readonly best: number;
  /** What the round ranks by, once it is over; nothing for an average that the cut-off has cut short. */
  readonly result?: number;
  /** These two come before the last attempt of an average or a mean. */
  readonly possible?: Possible;
  readonly needed?: Needed;
}

/** The event's usual format comes first. */
export function formatsOf({ ranking, score }: TimedEvent): FormatId[] {
  if (score === "cubes") return ["bo1", "bo2", "bo3"];
  if (score === "moves") return ["mo3", "bo1", "bo2"];
  const usual = ({ average: "ao5", mean: "mo3", single: "bo3" } as const)[ranking];
  return [usual, ...FORMAT_IDS.filter((id) => id !== usual && (ranking !== "single" || id.startsWith("bo")))];
}

/** A cut-off, a limit or a goal, without needless zeros: 20, 12.34, 1:30. */
export function formatTarget(target: number, puzzle: EventId): string {
  return formatFigure(target, puzzle, 3).replace(/\.00$/, "");
}

/** `step` is the least difference between two results. */
export function neededFor(goal: number, results: readonly number[], step = 1): Needed {
  const reaches = (last: number): boolean => averageOf([...results, last]) <= goal;
  if (reaches(DNF)) return "anything";
  if (!reaches(step)) return "impossible";
  // Bisection, in steps. No average of a result beyond `high` can reach the goal.
  let [low, high] = [1, Math.ceil((3 * goal + 300) / step)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (reaches(middle * step)) low = middle;
    else high = middle - 1;
  }
  return low * step;
}

export function standingIn(rules: Rules, attempted: readonly number[], step = 1): Standing {
  const { cutOff, timeLimit = DNF, goal } = rules;
  const { attempts, ranking, chances } = FORMATS[rules.format];
  const judged = attempted.map((result) => (result < timeLimit ? result : DNF));
  const missedCutOff =
    cutOff !== undefined &&
    chances < attempts &&
    judged.length >= chances &&
    judged.slice(0, chances).every((result) => result >= cutOff);
  const results = judged.slice(0, missedCutOff ? chances : attempts);
  const isComplete = results.length === attempts;
  const best = Math.min(...results);
  const standing = { results, dropped: [], isOver: isComplete || missedCutOff, missedCutOff, best };
  if (ranking === "single") return { ...standing, result: standing.isOver ? best : undefined };
  if (isComplete) return { ...standing, result: averageOf(results), dropped: [...droppedPlaces(results)] };
  if (missedCutOff || results.length < attempts - 1) return standing;
  const needed = goal === undefined ? undefined : neededFor(goal, results, step);
  return {
    ...standing,
    possible: ranking === "average" ? possibleAverages(results) : undefined,
    needed: typeof needed === "number" ? Math.min(needed, timeLimit - step) : needed,
  };
}
