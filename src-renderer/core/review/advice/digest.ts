// What advice needs to know of one solve. It is small, so that all of a player's can be kept.
import { countTurns } from "../../cube/move";
import { crossLength } from "../../search/cross";
import type { StepId } from "../../teaching/solution";
import { type Finish, type MethodHints, THREE_BY_THREE } from "../recognition/recognise";
import { REDUCTION_STEPS } from "../recognition/reduction";
import type { Reconstruction } from "../reconstruction";
import { pairsWith, type Review, reviewOf, type Split } from "../review";

export interface StepDigest extends Pick<Split, "ms" | "recognitionMs" | "turns" | "case"> {
  /** The four pairs are all "f2l", and what follows a big cube's reduction is all one step. */
  readonly step: StepId;
  /** It took a second look, or a wrong algorithm, or neither. */
  readonly slip?: "two-looks" | "wrong-algorithm";
  /** The time in which nothing turned. */
  readonly idleMs: number;
  /** The time that wrong algorithms took. */
  readonly wrongMs: number;
}

export interface Digest {
  readonly method: Review["method"];
  readonly finish: Finish;
  readonly turnMs: number;
  readonly steps: readonly StepDigest[];
  readonly wastedTurns: number;
  /** How many turns a plain cross took beyond the shortest. */
  readonly crossSurplus: number;
}

function groupOf(step: StepId, size: number): StepId {
  if (size > 3) return REDUCTION_STEPS.includes(step) ? step : THREE_BY_THREE;
  return step === "pair" ? "f2l" : step;
}

function digestStep(split: Split, { size, times = [] }: Reconstruction, turnMs: number): StepDigest {
  const { step, from, to, ms, recognitionMs, turns, extraLooks } = split;
  const timeAfter = (count: number): number => times[count - 1] ?? 0;
  const wrongMs = extraLooks.reduce(
    (sum, { at, isWrong }, look) =>
      sum + (isWrong ? timeAfter(at) - timeAfter(extraLooks[look - 1]?.at ?? from) : 0),
    0,
  );
  // A wait of up to two turns is only the unevenness of fingers.
  const waits = times.slice(from, to).map((time, offset) => time - timeAfter(from + offset));
  const idleMs = waits.reduce((sum, wait) => sum + (wait > 2 * turnMs ? wait - turnMs : 0), 0);
  const slip = extraLooks.some(({ isWrong }) => isWrong) ? "wrong-algorithm" : extraLooks[0] && "two-looks";
  return { step: groupOf(step, size), ms, recognitionMs, turns, case: split.case, slip, idleMs, wrongMs };
}

/** Nothing for a solve that has no times, or was not finished. */
export function digestOf(reconstruction: Reconstruction, hints: MethodHints): Digest | undefined {
  const { size, moves, times } = reconstruction;
  const review = times && reviewOf(reconstruction, hints);
  if (!review?.isSolved) return undefined;
  const { method, finish, firstColour, splits, turnMs } = review;
  const [first] = splits;
  const isPlainCross = method === "cfop" && pairsWith(review, 0) === 0;
  return {
    method,
    finish,
    turnMs,
    steps: splits.map((split) => digestStep(split, reconstruction, turnMs)),
    wastedTurns: countTurns(
      size,
      splits.flatMap(({ wasted }) => wasted.map((place) => moves[place])),
    ),
    crossSurplus:
      isPlainCross && firstColour ? Math.max(0, first.turns - crossLength(first.start, firstColour)) : 0,
  };
}
