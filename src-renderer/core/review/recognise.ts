import type { Face } from "../cube/face";
import { isSolved, type State } from "../cube/state";
import { methodFor } from "../methods";
import type { StepId } from "../teaching/solution";
import { cfopStages } from "./cfop-stages";
import type { Reconstruction } from "./reconstruction";
import { REDUCTION_STEPS, reductionProgress } from "./reduction-progress";
import { sevenStepStages } from "./taught-stages";

export type SolveMethod = "seven" | "cfop" | "reduction";

/** The one step of a solve whose method is unknown, and of such a 3×3 stage on a big cube. */
export const WHOLE_SOLVE = "whole-solve";
export const THREE_BY_THREE = "3x3-stage";

export interface Recognised {
  readonly method?: SolveMethod;
  readonly firstColour?: Face;
  readonly steps: readonly StepId[];
  /** How many moves had been made when each step was done. An unfinished solve has fewer ends than steps. */
  readonly ends: readonly number[];
}

function inLayers(
  { size, moves }: Reconstruction,
  positions: readonly State[],
  from: number,
): Recognised | undefined {
  const seven = sevenStepStages(methodFor({ id: "seven", size }), positions, from);
  const cfop = size > 2 ? cfopStages(positions, moves, from) : undefined;
  // The seven steps pass through a cross too, but only after the first corners.
  if (cfop && !(seven && seven.ends[0] < cfop.ends[0])) {
    // With two layers done from the start, the order of the last layer's steps decides.
    const isLastLayerTaught = seven && cfop.ends[4] === from && new Set(seven.ends).size > 3;
    if (!isLastLayerTaught) return { method: "cfop", ...cfop };
  }
  return seven && { method: "seven", ...seven };
}

function asOneStep(step: StepId, positions: readonly State[]): Recognised {
  return { steps: [step], ends: isSolved(positions[positions.length - 1]) ? [positions.length - 1] : [] };
}

export function recognise(reconstruction: Reconstruction, positions: readonly State[]): Recognised {
  if (reconstruction.size <= 3)
    return inLayers(reconstruction, positions, 0) ?? asOneStep(WHOLE_SOLVE, positions);
  const progress = positions.map(reductionProgress);
  const ends = [1, 2]
    .map((done) => progress.findIndex((reached) => reached >= done))
    .filter((end) => end >= 0);
  const isReduced = ends.length === 2;
  if (ends.length === 0 || ends[0] === positions.length - 1) return asOneStep(WHOLE_SOLVE, positions);
  const rest =
    (isReduced && inLayers(reconstruction, positions, ends[1])) || asOneStep(THREE_BY_THREE, positions);
  return {
    method: "reduction",
    firstColour: rest.firstColour,
    steps: [...REDUCTION_STEPS, ...rest.steps],
    ends: [...ends, ...rest.ends],
  };
}
