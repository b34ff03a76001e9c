import { CORNERS, EDGES, fromCubies, parityOf, randomOrientations } from "../cube/cubies";
import { type Face, isFace } from "../cube/face";
import { regrips } from "../cube/hold";
import { type Random, shuffled } from "../cube/random";
import { isSolved, type Size, type State, sizeOf } from "../cube/state";
import { methodFor } from "../methods";
import type { StepId } from "../teaching/solution";
import { cfopProgress } from "./cfop-progress";
import { THREE_BY_THREE } from "./recognise";
import { REDUCTION_STEPS, reductionProgress } from "./reduction-progress";
import { F2L } from "./session-review";

/** How many of CFOP's steps hold when this one is done. */
const CFOP_GOALS: Readonly<Partial<Record<StepId, number>>> = {
  cross: 1,
  "pair-1": 2,
  "pair-2": 3,
  "pair-3": 4,
  "pair-4": 5,
  [F2L]: 5,
  oll: 6,
  pll: 7,
};

export function isStepDone(state: State, step: StepId, firstColour: Face): boolean {
  const cfopGoal = CFOP_GOALS[step];
  if (cfopGoal) return cfopProgress(state, firstColour).done >= cfopGoal;
  const reduction = REDUCTION_STEPS.indexOf(step);
  if (reduction >= 0) return reductionProgress(state) > reduction;
  const method = methodFor({ id: "seven", size: sizeOf(state) });
  const taught = method.steps.findIndex(({ id }) => id === step);
  return taught >= 0 ? method.progress(state, { firstColour }).done > taught : isSolved(state);
}

/** A random 3×3 with the cross on D, on which only what comes before `step` is done. */
function cfopCase(step: StepId, random: Random): State {
  const isLoose = (faces: readonly Face[]): boolean =>
    step === "cross" || faces.includes("U") || (step === F2L && !(faces.length === 2 && faces.includes("D")));
  const mix = (kind: typeof EDGES): { pieces: number[]; turns: number[] } => {
    const loose = [...kind.keys()].filter((slot) => isLoose(kind[slot]));
    const places = shuffled(random, loose);
    const turns = step === "pll" ? [] : randomOrientations(random, loose.length, kind[0].length);
    return {
      pieces: kind.map((_, slot) => places[loose.indexOf(slot)] ?? slot),
      turns: kind.map((_, slot) => turns[loose.indexOf(slot)] ?? 0),
    };
  };
  const corners = mix(CORNERS);
  const edges = mix(EDGES);
  // The first two slots are in the last layer, so always loose.
  if (parityOf(corners.pieces) !== parityOf(edges.pieces))
    edges.pieces.splice(0, 2, edges.pieces[1], edges.pieces[0]);
  return fromCubies({
    corners: corners.pieces,
    twists: corners.turns,
    edges: edges.pieces,
    flips: edges.turns,
  });
}

/** The same case in other colours, with `colour` where D's was. */
function recoloured(state: State, colour: Face): State {
  const hold = regrips(3).find((regrip) => regrip.hold.D === colour)?.hold;
  return Array.from(state, (letter) => (hold && isFace(letter) ? hold[letter] : letter)).join("");
}

/** A random cube on which to practise one step of a session's review. */
export function drillCase(size: Size, step: StepId, firstColour: Face, random: Random): State {
  if (!CFOP_GOALS[step]) {
    const method = methodFor({ id: "seven", size });
    const taught = step === THREE_BY_THREE ? method.steps[REDUCTION_STEPS.length].id : step;
    return method.practice(taught, firstColour, random);
  }
  const state = recoloured(cfopCase(step, random), firstColour);
  return isStepDone(state, step, firstColour) ? drillCase(size, step, firstColour, random) : state;
}
