import { AVERAGE_COUNTS, droppedPlaces, type Possible, possibleAverages, rollingAverages } from "./averages";
import { DNF, isMeasure, resultOf, roundAverage, type Timing } from "./result";
import type { Solve } from "./solve";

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
  /** The latest single less the one before, where both were finished. */
  readonly difference?: number;
  /** What the ao5 can become with the next solve. */
  readonly possible?: Possible;
  readonly hasRecordedMoves: boolean;
  readonly figures: readonly { readonly count: number; readonly current?: Figure; readonly best?: Figure }[];
}

function placeOfBest(results: readonly number[], from: number): number {
  let best = from;
  for (let place = from; place < results.length; place++) if (results[place] < results[best]) best = place;
  return best;
}

/**
 * The figures of a session, given its solves oldest first. Assisted solves are listed, and count for nothing.
 * A change works out again only the averages that it touches.
 */
export class Statistics<Kept extends Solve = Solve> {
  readonly #solves: Kept[];
  /** Where the solves that count stand among all solves. */
  readonly #counted: number[];
  readonly #results: number[];
  readonly #series: ReadonlyMap<number, number[]>;
  readonly #totals = { finished: 0, sum: 0, withMoves: 0 };
  #summary?: Summary;

  constructor(solves: readonly Kept[]) {
    this.#solves = [...solves];
    this.#counted = [...solves.keys()].filter((index) => !solves[index].assisted);
    this.#results = this.#counted.map((index) => resultOf(solves[index]));
    this.#series = new Map([
      [1, this.#results],
      ...AVERAGE_COUNTS.map((count) => [count, rollingAverages(this.#results, count)] as const),
    ]);
    for (const index of this.#counted) this.#tally(solves[index], 1);
  }

  get solves(): readonly Kept[] {
    return this.#solves;
  }

  get summary(): Summary {
    this.#summary ??= this.#summarise();
    return this.#summary;
  }

  insert(index: number, solve: Kept): void {
    this.#solves.splice(index, 0, solve);
    this.#summary = undefined;
    const place = this.#renumberFrom(index, 1);
    if (solve.assisted) return;
    this.#counted.splice(place, 0, index);
    for (const series of this.#series.values()) series.splice(place, 0, resultOf(solve));
    this.#tally(solve, 1);
    this.#averageAgainFrom(place);
  }

  remove(index: number): void {
    const [solve] = this.#solves.splice(index, 1);
    this.#summary = undefined;
    const place = this.#renumberFrom(index, -1);
    if (solve.assisted) return;
    for (const list of [this.#counted, ...this.#series.values()]) list.splice(place, 1);
    this.#tally(solve, -1);
    this.#averageAgainFrom(place);
  }

  /** Gives the place, among those that count, of the first solve that was renumbered. */
  #renumberFrom(index: number, by: number): number {
    let place = this.#counted.length;
    while (place > 0 && this.#counted[place - 1] >= index) this.#counted[--place] += by;
    return place;
  }

  #averageAgainFrom(place: number): void {
    for (const [count, series] of this.#series) {
      if (count === 1) continue;
      const start = Math.max(0, place - count + 1);
      const fresh = rollingAverages(this.#results.slice(start, place + count), count).slice(place - start);
      series.splice(place, fresh.length, ...fresh);
    }
  }

  #tally(solve: Solve, sign: 1 | -1): void {
    const result = resultOf(solve);
    if (solve.moves !== "") this.#totals.withMoves += sign;
    if (result === DNF) return;
    this.#totals.finished += sign;
    this.#totals.sum += sign * result;
  }

  #summarise(): Summary {
    const { finished, sum, withMoves } = this.#totals;
    const [before, latest] = this.#results.slice(-2);
    return {
      solves: this.solves.length,
      finished,
      difference: isMeasure(latest) && isMeasure(before) ? latest - before : undefined,
      possible: this.#results.length >= 4 ? possibleAverages(this.#results.slice(-4)) : undefined,
      hasRecordedMoves: withMoves > 0,
      mean: sum > 0 ? roundAverage(sum / finished) : undefined,
      figures: [...this.#series].map(([count, series]) => {
        if (series.length < count || Number.isNaN(series.at(-1))) return { count };
        const at = (place: number): Figure => ({
          count,
          result: series[place],
          solve: this.solves[this.#counted[place]].id,
          isPlusTwo: count === 1 && this.solves[this.#counted[place]].penalty === "+2",
        });
        return { count, current: at(series.length - 1), best: at(placeOfBest(series, count - 1)) };
      }),
    };
  }

  /** Newest first, after passing over the `skip` newest. */
  rows(skip: number, count: number): Row[] {
    const end = Math.max(0, this.solves.length - skip);
    const start = Math.max(0, end - count);
    let counted = this.#counted.findLastIndex((index) => index < start);
    const rows = this.solves.slice(start, end).map((solve, offset): Row => {
      const { id, puzzle, ms, penalty, penaltyMs, cubes, assisted, comment } = solve;
      const place = assisted ? -1 : ++counted;
      const known = [...this.#series].filter(
        ([count, series]) => place >= count - 1 && !Number.isNaN(series[place]),
      );
      const results = Object.fromEntries(known.map(([count, series]) => [count, series[place]]));
      const number = start + offset + 1;
      return { id, puzzle, ms, penalty, penaltyMs, cubes, assisted, comment, number, results };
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
}

export interface Average {
  readonly result: number;
  readonly solves: readonly Solve[];
  readonly dropped: readonly number[];
}
