import type { Face } from "../cube/face";
import { lengthOf } from "../cube/move";
import { applyMoves, type Size, solvedState } from "../cube/state";
import { methodFor } from "../methods";
import type { StepId } from "../teaching/solution";
import { type SolveMethod, THREE_BY_THREE } from "./recognise";
import type { Reconstruction } from "./reconstruction";
import { REDUCTION_STEPS } from "./reduction-progress";
import { reviewOf } from "./review";

export const F2L = "f2l";

/** How cubers' time is commonly divided, in percent. */
const CFOP_SHARES: ReadonlyMap<StepId, number> = new Map([
  ["cross", 12],
  [F2L, 50],
  ["oll", 16.5],
  ["pll", 21.5],
]);
/** The tutor's shares vary little, and a big cube's lesson takes a while. */
const MOST_TUTOR_SOLVES = 5;

export interface StepCost {
  readonly step: StepId;
  /** Means over the solves. */
  readonly ms: number;
  readonly pauseMs: number;
  readonly turns: number;
  /** The time beyond the step's usual share of a solve; negative for a strong step. */
  readonly excessMs: number;
}

export interface SessionReview {
  readonly size: Size;
  readonly method: SolveMethod;
  readonly firstColour?: Face;
  readonly solves: number;
  readonly steps: readonly StepCost[];
  readonly costliest: StepCost;
}

/** Over a session the four pairs are one step, and so is all that follows a big cube's reduction. */
function groupOf(step: StepId, size: Size): StepId {
  if (size > 3) return REDUCTION_STEPS.includes(step) ? step : THREE_BY_THREE;
  return step.startsWith("pair-") ? F2L : step;
}

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

function commonest<T>(values: readonly T[]): T {
  const count = (value: T): number => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (count(value) >= count(best) ? value : best));
}

/** The tutor's moves in each step, on the same scrambles. */
function tutorShares(size: Size, solves: readonly Reconstruction[]): Map<StepId, number> {
  const shares = new Map<StepId, number>();
  for (const { scramble } of solves.slice(size > 3 ? -1 : -MOST_TUTOR_SOLVES)) {
    for (const { id, moves } of methodFor({ id: "seven", size }).solve(
      applyMoves(solvedState(size), scramble),
    ).steps) {
      const step = groupOf(id, size);
      shares.set(step, (shares.get(step) ?? 0) + lengthOf(size, moves));
    }
  }
  return shares;
}

/** Where the time goes in those timed solves that share the commonest size and method. */
export function reviewSession(solves: readonly Reconstruction[]): SessionReview | undefined {
  const known = solves
    .filter(({ times }) => times)
    .map((solve) => ({ solve, ...reviewOf(solve) }))
    .filter(({ method, isSolved }) => method && isSolved);
  if (known.length === 0) return undefined;
  const kindOf = ({ solve, method }: (typeof known)[number]): string => `${solve.size} ${method}`;
  const kind = commonest(known.map(kindOf));
  const alike = known.filter((review) => kindOf(review) === kind);
  const [
    {
      solve: { size },
      method = "seven",
    },
  ] = alike;
  const splits = alike.flatMap((review) => review.splits);
  const shares =
    method === "cfop"
      ? CFOP_SHARES
      : tutorShares(
          size,
          alike.map(({ solve }) => solve),
        );
  const meanMs = sum(splits.map(({ ms }) => ms)) / alike.length;
  const steps = [...new Set(splits.map(({ step }) => groupOf(step, size)))].map((step): StepCost => {
    const own = splits.filter((split) => groupOf(split.step, size) === step);
    const mean = (field: "ms" | "pauseMs" | "turns"): number =>
      sum(own.map((split) => split[field])) / alike.length;
    const share = (shares.get(step) ?? 0) / (sum(shares.values()) || 1);
    return {
      step,
      ms: mean("ms"),
      pauseMs: mean("pauseMs"),
      turns: mean("turns"),
      excessMs: mean("ms") - share * meanMs,
    };
  });
  return {
    size,
    method,
    firstColour: commonest(alike.map(({ firstColour }) => firstColour)),
    solves: alike.length,
    steps,
    costliest: steps.reduce((worst, step) => (step.excessMs > worst.excessMs ? step : worst)),
  };
}
