import { dayOf } from "../day";
import { rollingAverages } from "../timer/averages";
import { formatInFull, resultOf } from "../timer/result";
import type { Solve } from "../timer/solve";
import { byDate } from "./bests";

export interface Query {
  readonly words: string;
  /** By date, or by the single or the average of this many. */
  readonly order: "date" | number;
  readonly isRising: boolean;
}

export interface Found {
  readonly solve: Solve;
  /** The single and the averages that end at it in its session, by their count. */
  readonly results: Readonly<Partial<Record<number, number>>>;
}

function matcherFor(words: string, names: ReadonlyMap<string, string>): (solve: Solve) => boolean {
  const wanted = words.normalize("NFKC").trim().toLowerCase();
  const has = (text = ""): boolean => text.toLowerCase().includes(wanted);
  const isDay = /^\d{4}(?:-|$)/.test(wanted);
  const isResult = /^[\d:.,]+\+*$|^dnf/.test(wanted);
  // One letter is in every scramble.
  const isMoves = wanted.includes(" ");
  return (solve) =>
    has(solve.comment) ||
    (isDay && solve.date !== undefined && dayOf(solve.date).startsWith(wanted)) ||
    (isResult
      ? formatInFull(solve).toLowerCase().startsWith(wanted.replace(",", "."))
      : has(names.get(solve.session))) ||
    (wanted === "+2" && solve.penalty === "+2") ||
    (isMoves && has(solve.scramble));
}

/** Sorts and searches the solves of several sessions. */
export class Finder {
  /** Oldest first. */
  readonly #all: readonly Found[];
  #last?: { readonly key: string; readonly found: readonly Found[] };

  constructor(
    sessions: readonly (readonly Solve[])[],
    counts: readonly number[],
    /** Each session's name, by its id. */
    private readonly names: ReadonlyMap<string, string>,
  ) {
    const withResults = (solves: readonly Solve[]): Found[] => {
      const singles = solves.flatMap((solve) => (solve.assisted ? [] : resultOf(solve)));
      const series = counts.map((count) => rollingAverages(singles, count));
      let place = -1;
      return solves.map((solve) => {
        if (solve.assisted) return { solve, results: {} };
        const results: Record<number, number> = { 1: singles[++place] };
        counts.forEach((count, at) => {
          if (!Number.isNaN(series[at][place])) results[count] = series[at][place];
        });
        return { solve, results };
      });
    };
    this.#all = sessions.flatMap(withResults).sort((a, b) => byDate(a.solve, b.solve));
  }

  /** Those without the figure that it sorts by come last, either way. */
  find(query: Query): readonly Found[] {
    const { words, order, isRising } = query;
    const key = JSON.stringify([words, order, isRising]);
    if (this.#last?.key === key) return this.#last.found;
    const matches = matcherFor(words, this.names);
    const matching = this.#all.filter(({ solve }) => matches(solve));
    const ranked =
      order === "date" ? matching : matching.filter(({ results }) => results[order] !== undefined);
    const unranked = order === "date" ? [] : matching.filter(({ results }) => results[order] === undefined);
    // Two DNFs differ by NaN.
    if (order !== "date") ranked.sort((a, b) => (a.results[order] ?? 0) - (b.results[order] ?? 0) || 0);
    this.#last = { key, found: (isRising ? ranked : ranked.reverse()).concat(unranked) };
    return this.#last.found;
  }
}
