import { type EventId, eventOf } from "./events";
import { isMultiResult } from "./multi-blind";
import { DNF, roundAverage } from "./result";

export const AVERAGE_COUNTS = [3, 5, 12, 50, 100, 1000] as const;

/** The averages to show where not all fit, beginning with the one that the event's rounds have. */
export function listedCounts(event: EventId): number[] {
  return [eventOf(event).ranking === "average" ? 5 : 3, 12, 100, 1000];
}

export function averageName(count: number): string {
  return count === 3 ? "mo3" : `ao${count}`;
}

/** How many results an average drops from each end: 5%, rounded up. The mean of 3 drops none. */
function droppedFrom(count: number): number {
  return count === 3 ? 0 : Math.ceil(count / 20);
}

/** The places of the results that their average leaves out. */
export function droppedPlaces(results: readonly number[]): Set<number> {
  const dropped = droppedFrom(results.length);
  const ranked = [...results.keys()].sort((a, b) =>
    results[a] === results[b] ? 0 : results[a] - results[b],
  );
  return new Set([...ranked.slice(0, dropped), ...ranked.slice(results.length - dropped)]);
}

/** The last few results in rising order, with the sum of the finished ones. */
class SortedWindow {
  readonly #sorted: number[] = [];
  #sum = 0;

  add(result: number): void {
    this.#sorted.splice(this.#rank(result), 0, result);
    if (result !== DNF) this.#sum += result;
  }

  remove(result: number): void {
    this.#sorted.splice(this.#rank(result), 1);
    if (result !== DNF) this.#sum -= result;
  }

  average(dropped: number): number {
    const sorted = this.#sorted;
    if (isMultiResult(sorted[0])) return Number.NaN;
    if (sorted[sorted.length - 1 - dropped] === DNF) return DNF;
    let sum = this.#sum;
    for (let index = 0; index < dropped; index++) {
      const slow = sorted[sorted.length - 1 - index];
      sum -= sorted[index] + (slow === DNF ? 0 : slow);
    }
    return roundAverage(sum / (sorted.length - 2 * dropped));
  }

  #rank(result: number): number {
    let low = 0;
    let high = this.#sorted.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#sorted[middle] < result) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** At each result, the average of the last `count`; NaN until there are that many, and in multi-blind, which has none. */
export function rollingAverages(results: readonly number[], count: number): number[] {
  const window = new SortedWindow();
  const dropped = droppedFrom(count);
  return results.map((result, index) => {
    if (index >= count) window.remove(results[index - count]);
    window.add(result);
    return index >= count - 1 ? window.average(dropped) : Number.NaN;
  });
}

export function averageOf(results: readonly number[]): number {
  return rollingAverages(results, results.length)[results.length - 1];
}

export interface Possible {
  readonly best: number;
  readonly worst: number;
}

/** What an average of 5 can still become after these four results. */
export function possibleAverages(four: readonly number[]): Possible {
  return { best: averageOf([...four, 0]), worst: averageOf([...four, DNF]) };
}
