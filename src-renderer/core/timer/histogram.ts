import { isMeasure } from "./result";

/** Bars of equal `width` from `start`, both in hundredths. The last bar also holds all slower results. */
export interface Histogram {
  readonly start: number;
  readonly width: number;
  readonly counts: readonly number[];
}

const MOST_BARS = 14;
const BAR_WIDTHS = [10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 6000, 12_000, 30_000, 60_000];

export function histogramOf(results: readonly number[]): Histogram | undefined {
  const sorted = new Float64Array(results.filter(isMeasure)).sort();
  if (sorted.length < 2) return undefined;
  // One solve that was left running must not squeeze all the others into a single bar.
  const slow = sorted[Math.ceil((sorted.length - 1) * 0.98)];
  const barsAt = (width: number): number => Math.floor(slow / width) - Math.floor(sorted[0] / width) + 1;
  const width = BAR_WIDTHS.find((width) => barsAt(width) <= MOST_BARS) ?? 360_000;
  const start = sorted[0] - (sorted[0] % width);
  const counts = new Array<number>(Math.min(MOST_BARS, barsAt(width))).fill(0);
  for (const result of sorted) counts[Math.min(counts.length - 1, Math.floor((result - start) / width))]++;
  return { start, width, counts };
}
