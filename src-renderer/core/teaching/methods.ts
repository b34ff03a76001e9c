import type { Size } from "../cube/state";
import { sevenStepMethod } from "../solver/seven-step/method";
import type { TeachingMethod } from "./method";

/** The one list of the methods that are taught. */
const METHODS: readonly TeachingMethod[] = [sevenStepMethod(2), sevenStepMethod(3)];

export function methodFor(size: Size): TeachingMethod | undefined {
  return METHODS.find((method) => method.size === size);
}
