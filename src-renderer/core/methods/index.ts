import { type Size, type State, sizeOf } from "../cube/state";
import type { TeachingMethod } from "../teaching/method";
import { reductionMethod } from "./reduction/method";
import { sevenStepMethod } from "./seven/method";

/** The one list of the methods that are taught. */
const METHODS: Readonly<Record<Size, TeachingMethod>> = {
  2: sevenStepMethod(2),
  3: sevenStepMethod(3),
  4: reductionMethod(4),
  5: reductionMethod(5),
  6: reductionMethod(6),
  7: reductionMethod(7),
};

export function methodFor(size: Size): TeachingMethod {
  return METHODS[size];
}

export function methodOf(state: State): TeachingMethod {
  return METHODS[sizeOf(state)];
}
