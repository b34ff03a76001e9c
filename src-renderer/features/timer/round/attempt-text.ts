import { DNF, formatSingle, resultOf } from "../../../core/timer/result";
import type { Standing } from "../../../core/timer/round";
import type { Solve } from "../../../core/timer/solve";

/** As a scorecard has it: in brackets if the average drops it, and a DNF if it reached the time limit. */
export function attemptText(solve: Solve, place: number, { results, dropped }: Standing): string {
  const single = results[place] === DNF && resultOf(solve) !== DNF ? "DNF" : formatSingle(solve);
  return dropped.includes(place) ? `(${single})` : single;
}
