// Cubers' rules. A result is a whole number of hundredths of a second, or DNF.
import type { Penalty } from "./attempt";

export const DNF = Number.POSITIVE_INFINITY;
export const AVERAGE_COUNTS = [5, 12, 100] as const;

/** A single is cut to hundredths, never rounded. */
export function resultOf({ ms, penalty }: { readonly ms: number; readonly penalty: Penalty }): number {
  return penalty === "dnf" ? DNF : Math.floor(ms / 10) + (penalty === "+2" ? 200 : 0);
}

function rank(sorted: Float64Array, length: number, result: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < result) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * At each solve, the average of the last `count`; NaN until there are that many. 5% of them,
 * rounded up, are dropped from each end, so one DNF too many makes the sum a DNF by itself.
 */
export function rollingAverages(results: readonly number[], count: number): Float64Array {
  const dropped = Math.ceil(count / 20);
  const averages = new Float64Array(results.length).fill(Number.NaN);
  const sorted = new Float64Array(count);
  for (let index = 0; index < results.length; index++) {
    if (index >= count) {
      const oldest = rank(sorted, count, results[index - count]);
      sorted.copyWithin(oldest, oldest + 1);
    }
    const place = rank(sorted, Math.min(index, count - 1), results[index]);
    sorted.copyWithin(place + 1, place)[place] = results[index];
    if (index < count - 1) continue;
    let sum = 0;
    for (let kept = dropped; kept < count - dropped; kept++) sum += sorted[kept];
    averages[index] = Math.round(sum / (count - 2 * dropped));
  }
  return averages;
}

function lowest(results: Iterable<number>): number | undefined {
  let best: number | undefined;
  for (const result of results)
    if (!Number.isNaN(result) && (best === undefined || result < best)) best = result;
  return best;
}

export interface Statistics {
  readonly latest?: number;
  readonly best?: number;
  /** Of the finished solves. */
  readonly mean?: number;
  readonly averages: readonly { readonly count: number; readonly current?: number; readonly best?: number }[];
}

/** `rolling` holds the rolling averages for each of AVERAGE_COUNTS. */
export function statisticsOf(results: readonly number[], rolling: readonly Float64Array[]): Statistics {
  const finished = results.filter(Number.isFinite);
  return {
    latest: results.at(-1),
    best: lowest(results),
    mean:
      finished.length > 0
        ? Math.round(finished.reduce((sum, result) => sum + result) / finished.length)
        : undefined,
    averages: AVERAGE_COUNTS.map((count, index) =>
      results.length < count
        ? { count }
        : { count, current: rolling[index].at(-1), best: lowest(rolling[index]) },
    ),
  };
}
