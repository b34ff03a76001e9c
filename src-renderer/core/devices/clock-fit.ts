// A cube's clock is steady but up to 1% off; ours is true, but sees each turn late by a varying delay.
// A Theil–Sen line through one solve's turns has the best of both, and a late packet does not bend it.
import { median } from "../figures";

/** A reading of a cube's clock. Only readings of one run, with nothing lost between them, can be compared. */
export interface Stamp {
  readonly run: number;
  readonly ms: number;
}

export interface Timed {
  /** When it arrived, on our clock. */
  readonly at: number;
  readonly stamp?: Stamp;
}

/** Over less than this, the delays would mislead more than the cube's rate does. */
const SHORTEST_SPAN_MS = 2000;
const FEWEST_SLOPES = 3;

/** When each turn was made, on our clock. Without stamps, that is when it arrived. */
export function fitTimes(turns: readonly Timed[]): number[] {
  const stamped = turns.flatMap(({ at, stamp }) => (stamp ? { at, ...stamp } : []));
  const runs = [...new Set(stamped.map(({ run }) => run))].map((run) =>
    stamped.filter((turn) => turn.run === run),
  );
  const slopes = runs.flatMap((run) => {
    const half = Math.ceil(run.length / 2);
    return run.slice(half).flatMap((late, index) => {
      const span = late.ms - run[index].ms;
      return span < SHORTEST_SPAN_MS ? [] : (late.at - run[index].at) / span;
    });
  });
  const rate = slopes.length < FEWEST_SLOPES ? 1 : median(slopes);
  const offsets = new Map(runs.map((run) => [run[0].run, median(run.map(({ at, ms }) => at - rate * ms))]));
  let latest = Number.NEGATIVE_INFINITY;
  return turns.map(({ at, stamp }) => {
    latest = Math.max(latest, stamp ? rate * stamp.ms + (offsets.get(stamp.run) ?? 0) : at);
    return latest;
  });
}
