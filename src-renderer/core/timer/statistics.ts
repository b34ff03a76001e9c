import { AVERAGE_COUNTS, droppedPlaces, rollingAverages } from "./averages";
import { type Histogram, histogramOf } from "./histogram";
import { resultOf, roundAverage, type Timing } from "./result";
import type { Solve } from "./solve";

/** The singles, then each average. */
export const COUNTS = [1, ...AVERAGE_COUNTS] as const;

/** The chart is no wider than this many pixels, so more points would not show. */
const MOST_TREND_POINTS = 400;

/** A single or an average, and the solve that it ends with. */
export interface Figure {
  readonly count: number;
  readonly result: number;
  readonly solve: string;
  readonly isPlusTwo: boolean;
}

export interface Row extends Timing, Pick<Solve, "id" | "assisted" | "comment"> {
  /** Counts from the oldest. */
  readonly number: number;
  /** The single and the averages that end here, by their count. */
  readonly results: Readonly<Partial<Record<number, number>>>;
}

export interface Summary {
  readonly solves: number;
  /** Neither assisted nor DNF. The mean is of these. */
  readonly finished: number;
  readonly mean?: number;
  readonly hasRecordedMoves: boolean;
  readonly figures: readonly { readonly count: number; readonly current?: Figure; readonly best?: Figure }[];
  /** Solve numbers, and for each count its results in seconds; null where there is none. */
  readonly trend: {
    readonly numbers: number[];
    readonly series: Readonly<Record<number, (number | null)[]>>;
  };
  readonly histogram?: Histogram;
}

function placeOfBest(results: Float64Array, from: number): number {
  let best = from;
  for (let place = from; place < results.length; place++) if (results[place] < results[best]) best = place;
  return best;
}

/** The figures of a session, given its solves oldest first. Assisted solves are listed, and count for nothing. */
export class Statistics {
  readonly summary: Summary;
  /** Where the solves that count stand among all solves. */
  readonly #counted: readonly number[];
  readonly #results: readonly number[];
  readonly #series: ReadonlyMap<number, Float64Array>;

  /** With `earlier`, the statistics of the first of these solves, only the rest are worked out. */
  constructor(
    readonly solves: readonly Solve[],
    earlier?: Statistics,
  ) {
    const counted = earlier ? earlier.#counted.slice() : [];
    const results = earlier ? earlier.#results.slice() : [];
    const known = results.length;
    for (let index = earlier?.solves.length ?? 0; index < solves.length; index++) {
      if (solves[index].assisted) continue;
      counted.push(index);
      results.push(resultOf(solves[index]));
    }
    const seriesOf = (count: number): Float64Array => {
      const from = Math.max(0, known - count + 1);
      const series = new Float64Array(results.length);
      series.set(count === 1 ? results.slice(from) : rollingAverages(results.slice(from), count), from);
      if (earlier) series.set(earlier.#series.get(count) ?? []);
      return series;
    };
    this.#counted = counted;
    this.#results = results;
    this.#series = new Map(COUNTS.map((count) => [count, seriesOf(count)]));
    this.summary = this.#summarise();
  }

  #summarise(): Summary {
    const finished = this.#results.filter(Number.isFinite);
    const total = finished.reduce((sum, result) => sum + result, 0);
    return {
      solves: this.solves.length,
      finished: finished.length,
      hasRecordedMoves: this.solves.some(({ moves, assisted }) => moves !== "" && !assisted),
      mean: finished.length > 0 ? roundAverage(total / finished.length) : undefined,
      figures: [...this.#series].map(([count, series]) => {
        if (series.length < count) return { count };
        const at = (place: number): Figure => ({
          count,
          result: series[place],
          solve: this.solves[this.#counted[place]].id,
          isPlusTwo: count === 1 && this.solves[this.#counted[place]].penalty === "+2",
        });
        return { count, current: at(series.length - 1), best: at(placeOfBest(series, count - 1)) };
      }),
      trend: this.#trend(),
      histogram: histogramOf(finished),
    };
  }

  /** Newest first, after passing over the `skip` newest. */
  rows(skip: number, count: number): Row[] {
    const end = Math.max(0, this.solves.length - skip);
    const start = Math.max(0, end - count);
    let counted = this.#counted.findLastIndex((index) => index < start);
    const rows = this.solves.slice(start, end).map((solve, offset): Row => {
      const { id, ms, penalty, penaltyMs, assisted, comment } = solve;
      const place = assisted ? -1 : ++counted;
      const known = [...this.#series].filter(([count]) => place >= count - 1);
      const results = Object.fromEntries(known.map(([count, series]) => [count, series[place]]));
      return { id, ms, penalty, penaltyMs, assisted, comment, number: start + offset + 1, results };
    });
    return rows.reverse();
  }

  rowOf(id: string): Row | undefined {
    const index = this.solves.findLastIndex((solve) => solve.id === id);
    return index < 0 ? undefined : this.rows(this.solves.length - 1 - index, 1)[0];
  }

  /** The average of `count` that ends with a solve, with the places of the solves that it drops. */
  averageAt(id: string, count: number): Average | undefined {
    const end = this.#counted.findLastIndex((index) => this.solves[index].id === id) + 1;
    const series = this.#series.get(count);
    if (!series || end < count) return undefined;
    return {
      result: series[end - 1],
      solves: this.#counted.slice(end - count, end).map((index) => this.solves[index]),
      dropped: [...droppedPlaces(this.#results.slice(end - count, end))],
    };
  }

  #trend(): Summary["trend"] {
    const { length } = this.#results;
    const stride = Math.ceil(length / MOST_TREND_POINTS) || 1;
    const shown = Array.from(
      { length: Math.ceil(length / stride) },
      (_, back) => length - 1 - back * stride,
    ).reverse();
    const inSeconds = (series: Float64Array): (number | null)[] =>
      shown.map((place) => (Number.isFinite(series[place]) ? series[place] / 100 : null));
    return {
      numbers: shown.map((place) => this.#counted[place] + 1),
      series: Object.fromEntries([...this.#series].map(([count, series]) => [count, inSeconds(series)])),
    };
  }
}

export interface Average {
  readonly result: number;
  readonly solves: readonly Solve[];
  readonly dropped: readonly number[];
}

/** The bests that a solve has just set. The first of each kind beats nothing, so it is none. */
export function bestsSetBy(id: string, before: Summary, after: Summary): Figure[] {
  return after.figures.flatMap(({ best }, index) => {
    const beaten = before.figures[index].best;
    return best?.solve === id && beaten && Number.isFinite(beaten.result) ? [best] : [];
  });
}
