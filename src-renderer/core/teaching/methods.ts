import type { Size } from "../cube/state";
import { reductionMethod } from "../solver/reduction/method";
import { sevenStepMethod } from "../solver/seven-step/method";
import type { TeachingMethod } from "./method";

/** The one list of the methods that are taught. */
const METHODS: readonly TeachingMethod[] = [
  sevenStepMethod(2),
  sevenStepMethod(3),
  ...([4, 5, 6, 7] as const).map(reductionMethod),
];

export function methodFor(size: Size): TeachingMethod | undefined {
  return METHODS.find((method) => method.size === size);
}
