import { AVERAGE_COUNTS, rollingAverages } from "../timer/averages";
import { resultOf } from "../timer/result";
import type { Solve } from "../timer/solve";

/** A single or an average that was the best of all time when it was made. */
export interface Best {
  readonly count: number;
  readonly result: number;
  readonly solve: Solve;
}

/** Oldest first. Solves without a date come before all others, in the order given. */
export function byDate(a: Pick<Solve, "date">, b: Pick<Solve, "date">): number {
  return (a.date ?? 0) - (b.date ?? 0);
}

function eachBetterThanTheLast(figures: readonly Best[]): Best[] {
  let best = Infinity;
  return figures.filter(({ result }) => {
    if (!(result < best)) return false;
    best = result;
    return true;
  });
}

/** For the single and each average, every best in turn. An average lies within one session. */
export function historyOfBests(sessions: readonly (readonly Solve[])[]): Best[][] {
  const counted = sessions.map((all) => {
    const solves = all.filter(({ assisted }) => !assisted);
    return { solves, results: solves.map((solve) => resultOf(solve)) };
  });
  return [1, ...AVERAGE_COUNTS].map((count) => {
    const figures = counted.flatMap(({ solves, results }) => {
      const series = count === 1 ? results : rollingAverages(results, count);
      return eachBetterThanTheLast(series.map((result, at) => ({ count, result, solve: solves[at] })));
    });
    return eachBetterThanTheLast(figures.sort((a, b) => byDate(a.solve, b.solve)));
  });
}

/** The best result of all time, by how many solves it is of. */
export function bestResults(sessions: readonly (readonly Solve[])[]): Map<number, number> {
  return new Map(
    historyOfBests(sessions)
      .flat()
      .map(({ count, result }) => [count, result]),
  );
}
