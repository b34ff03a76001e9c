import { isMeasure, resultOf } from "../timer/result";
import type { Solve } from "../timer/solve";

/** How many times slower, or faster, than the solves around it. */
const FAR = 4;
const NEIGHBOURS = 12;
const FEWEST_NEIGHBOURS = 4;
/** Of the mean. */
const LEAST_SHARE = 0.005;

/** A time so far from its neighbours that it was probably mistyped, or the clock left running. */
export interface OutlierFound {
  readonly solve: string;
  readonly result: number;
  /** What it adds to the mean, in hundredths; less than nothing for a fast one. */
  readonly adds: number;
}

/** Those that move the mean most come first. A beginner's first times are slow, but so are their neighbours. */
export function outliersIn(all: readonly Solve[]): OutlierFound[] {
  const solves: Solve[] = [];
  const results: number[] = [];
  for (const solve of all) {
    const result = resultOf(solve);
    if (solve.assisted || !isMeasure(result)) continue;
    solves.push(solve);
    results.push(result);
  }
  if (results.length <= FEWEST_NEIGHBOURS) return [];
  const sum = results.reduce((total, result) => total + result, 0);
  const isFar = (result: number, usual: number): boolean => result > usual * FAR || result * FAR < usual;
  const medianAround = (at: number): number => {
    const from = Math.max(0, Math.min(at - NEIGHBOURS / 2, results.length - NEIGHBOURS - 1));
    const near = results.slice(from, from + NEIGHBOURS + 1).sort((a, b) => a - b);
    return near[near.length >> 1];
  };
  const outliers: OutlierFound[] = [];
  results.forEach((result, at) => {
    // Nearly all solves are like both of the next ones, which is much quicker to see.
    const isLikeNext = !isFar(result, results[at - 1] ?? result) && !isFar(result, results[at + 1] ?? result);
    if (isLikeNext || !isFar(result, medianAround(at))) return;
    outliers.push({
      solve: solves[at].id,
      result,
      adds: sum / results.length - (sum - result) / (results.length - 1),
    });
  });
  // Among thousands of solves, a cube that once popped changes nothing.
  const least = (LEAST_SHARE * sum) / results.length;
  return outliers
    .filter(({ adds }) => adds < 0 || adds >= least)
    .sort((a, b) => Math.abs(b.adds) - Math.abs(a.adds));
}
