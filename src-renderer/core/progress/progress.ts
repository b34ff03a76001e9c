import { dayOf } from "../day";
import { rollingAverages } from "../timer/averages";
import { type Histogram, histogramOf } from "../timer/histogram";
import { isMeasure, resultOf, roundAverage } from "../timer/result";
import type { Solve } from "../timer/solve";
import { byDate, historyOfBests } from "./bests";
import { type OutlierFound, outliersIn } from "./outliers";

/** A single or an average, with the solve that it ends at. */
export interface Moment {
  readonly solve: string;
  readonly date?: number;
  readonly result: number;
}

export interface Overview {
  readonly solves: number;
  readonly mean?: number;
  readonly totalMs: number;
  /** The first and the latest average of `count`, where they share no solve. */
  readonly change?: { readonly count: number; readonly first: Moment; readonly latest: Moment };
  /** For the single and each average that there is, every best in turn. */
  readonly bests: readonly { readonly count: number; readonly history: readonly Moment[] }[];
  /** How many solves each day had, by `dayOf`. */
  readonly days: Readonly<Record<string, number>>;
  readonly outliers: readonly OutlierFound[];
  /** Of the latest solves. */
  readonly histogram?: Histogram;
}

export interface Span {
  readonly from?: number;
  readonly to?: number;
}

export interface Trend {
  /** Where most solves have no date, they are counted in its place. */
  readonly isByDate: boolean;
  /** Of all the solves, whatever the span. */
  readonly extent: readonly [first: number, last: number];
  readonly places: number[];
  readonly solves: string[];
  /** The single and up to two averages, the longest last; null where there is none. */
  readonly series: { readonly count: number; readonly results: (number | null)[] }[];
}

/** More would not show. */
const MOST_POINTS = 1500;
const MOST_OUTLIERS = 3;
const SOLVES_IN_HISTOGRAM = 500;

const momentOf = ({ id, date }: Solve, result: number): Moment => ({ solve: id, date, result });

/** How an event's solves have gone over time, across its sessions. */
export class Progress {
  /** Those that count, oldest first. */
  readonly #solves: readonly Solve[];
  readonly #series: ReadonlyMap<number, readonly number[]>;

  /** `shortest` is the average that the event is ranked by. */
  constructor(
    private readonly sessions: readonly (readonly Solve[])[],
    shortest: number,
  ) {
    this.#solves = sessions
      .flat()
      .filter(({ assisted }) => !assisted)
      .sort(byDate);
    const results = this.#solves.map((solve) => resultOf(solve));
    // An average of nearly all the solves is only a stub of a line.
    const counts = [shortest, 12, 100, 1000].filter(
      (count) => results.length >= (count < 100 ? 2 : 4) * count,
    );
    this.#series = new Map([
      [1, results],
      ...counts.map((count) => [count, rollingAverages(results, count)] as const),
    ]);
  }

  overview(): Overview {
    const all = this.sessions.flat();
    const finished = (this.#series.get(1) ?? []).filter(isMeasure);
    const days: Record<string, number> = {};
    for (const day of all.flatMap(({ date }) => (date === undefined ? [] : dayOf(date))))
      days[day] = (days[day] ?? 0) + 1;
    return {
      solves: all.length,
      mean:
        finished.length > 0
          ? roundAverage(finished.reduce((sum, result) => sum + result) / finished.length)
          : undefined,
      totalMs: all.reduce((sum, { ms }) => sum + ms, 0),
      change: this.#change(),
      bests: historyOfBests(this.sessions).flatMap((bests) =>
        bests.length > 0
          ? { count: bests[0].count, history: bests.map(({ solve, result }) => momentOf(solve, result)) }
          : [],
      ),
      days,
      outliers: outliersIn(this.#solves).slice(0, MOST_OUTLIERS),
      histogram: histogramOf(finished.slice(-SOLVES_IN_HISTOGRAM)),
    };
  }

  trend({ from = -Infinity, to = Infinity }: Span): Trend {
    const solves = this.#solves;
    const undated = solves.findLastIndex(({ date }) => date === undefined) + 1;
    const isByDate = undated <= solves.length / 2 && solves[undated]?.date !== solves.at(-1)?.date;
    const placeOf = (at: number): number => (isByDate ? (solves[at].date ?? 0) : at + 1);
    const placed = [...solves.keys()].slice(isByDate ? undated : 0);
    const within = placed.filter((at) => placeOf(at) >= from && placeOf(at) <= to);
    const stride = Math.ceil(within.length / MOST_POINTS);
    const shown = within.filter((_, index) => index === 0 || (within.length - 1 - index) % stride === 0);
    const [single, ...averages] = [...this.#series];
    return {
      isByDate,
      extent: placed.length > 0 ? [placeOf(placed[0]), placeOf(solves.length - 1)] : [0, 0],
      places: shown.map(placeOf),
      solves: shown.map((at) => solves[at].id),
      series: [
        single,
        ...averages.filter(([count]) => count * 2 <= within.length || count <= 12).slice(-2),
      ].map(([count, results]) => ({
        count,
        results: shown.map((at) => (isMeasure(results[at]) ? results[at] : null)),
      })),
    };
  }

  #change(): Overview["change"] {
    // A thousand solves would blur how the player began.
    for (const [count, results] of [...this.#series]
      .filter(([count]) => count > 1 && count <= 100)
      .reverse()) {
      const [first, latest] = [results.findIndex(isMeasure), results.findLastIndex(isMeasure)];
      const at = (place: number): Moment => momentOf(this.#solves[place], results[place]);
      if (latest - first >= count) return { count, first: at(first), latest: at(latest) };
    }
    return undefined;
  }
}
