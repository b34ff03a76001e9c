import {
  BOTTOM_CORNERS,
  BOTTOM_EDGES,
  MIDDLE_EDGES,
  type Sign,
  solved,
  TOP_CORNERS,
  TOP_EDGES,
} from "../../teaching/rules/signs";
import type { Step, StepId } from "../../teaching/solution";
import { facesUp } from "./cards/last-layer";

/** Each step, and what shows once it is done. The first colour is underneath throughout. */
export const GOALS: Readonly<Record<StepId, readonly Sign[]>> = {
  cross: BOTTOM_EDGES.map(solved),
  corners: BOTTOM_CORNERS.map(solved),
  middle: MIDDLE_EDGES.map(solved),
  "top-cross": TOP_EDGES.map(facesUp),
  "top-face": TOP_CORNERS.map(facesUp),
  "top-corners": TOP_CORNERS.map(solved),
  "top-edges": TOP_EDGES.map(solved),
};

export const STEPS: readonly Step[] = Object.keys(GOALS).map((id, index) => ({ id, number: index + 1 }));

/** How many steps come before this one. */
export function stepsBefore(step: StepId): number {
  return STEPS.findIndex(({ id }) => id === step);
}
