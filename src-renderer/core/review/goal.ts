import { FACES, type Face } from "../cube/face";
import { isSolved, type State, sizeOf } from "../cube/state";
import { methodFor } from "../methods";
import { layersGoals } from "./recognition/layers";
import { LAYERS, lastLayerGoals, solvedPairs } from "./recognition/layers-of";
import { includes, Moment, sidesOf } from "./recognition/moments";
import type { Finish } from "./recognition/recognise";
import { REDUCTION_STEPS, reductionProgress } from "./recognition/reduction";
import { rouxGoals } from "./recognition/roux";
import type { Goal } from "./recognition/stages";
import { zzGoals } from "./recognition/zz";
import { pairsWith, type Review } from "./review";

/** The cross, and at least so many pairs. */
export function hasPairs(state: State, bottom: Face, pairs: number): boolean {
  const moment = new Moment(state);
  return includes(moment.solved, LAYERS[bottom].cross) && solvedPairs(moment, bottom) >= pairs;
}

function cfopGoals(bottom: Face): Goal[] {
  const withPairs = (pairs: number) => (moment: Moment) => hasPairs(moment.state, bottom, pairs);
  return [...[0, 1, 2, 3, 4].map(withPairs), ...lastLayerGoals(bottom)];
}

/** Each method's goals in turn, for every way that it can be begun on a colour. */
const GOALS: Readonly<Partial<Record<Finish, (bottom: Face) => Goal[][]>>> = {
  cfop: (bottom) => [cfopGoals(bottom)],
  layers: (bottom) => [layersGoals(bottom)],
  zz: (bottom) => sidesOf(bottom).map((front) => zzGoals(bottom, front)),
  roux: () => FACES.flatMap((side) => sidesOf(side).map((bottom) => rouxGoals(side, bottom))),
};

/** Whether another try at a step has got as far as the solve did. */
export function isStepDone(state: State, review: Review, index: number): boolean {
  const { method, finish, firstColour } = review;
  const before = method === "reduction" ? REDUCTION_STEPS.length : 0;
  if (index < before) return reductionProgress(state) > index;
  if (!firstColour) return isSolved(state);
  const goal = index - before + pairsWith(review, index);
  return (
    GOALS[finish]?.(firstColour).some((goals) => goals[goal](new Moment(state))) ??
    methodFor({ id: finish, size: sizeOf(state) }).progress(state, { firstColour }).done > index
  );
}
