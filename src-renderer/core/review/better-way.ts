import { isRotation, type Move } from "../cube/move";
import { methodFor } from "../methods";
import { shortestCross } from "../search/cross";
import { positionsOf, type Reconstruction } from "./reconstruction";
import type { Review } from "./review";

/** Another way through a step, from the cube as it stood after `from` moves. */
export interface BetterWay {
  readonly by: "shortest" | "tutor";
  readonly from: number;
  readonly moves: readonly Move[];
}

/** The shortest cross, or the tutor's way through one of its steps; nothing for other steps. */
export function betterWay(
  reconstruction: Reconstruction,
  review: Review,
  index: number,
): BetterWay | undefined {
  const { size, moves } = reconstruction;
  const { firstColour } = review;
  const { step, from, turns } = review.splits[index];
  if (turns === 0) return undefined;
  const positions = positionsOf(reconstruction);
  if (step === "cross" && size === 3 && firstColour) {
    // As the player held it after inspection.
    const held = moves.findIndex((move) => !isRotation(size, move));
    return { by: "shortest", from: held, moves: shortestCross(positions[held], firstColour) };
  }
  const method = methodFor({ id: "seven", size });
  if (!method.steps.some(({ id }) => id === step)) return undefined;
  const taught = method.solve(positions[from], { firstColour }).steps.find(({ id }) => id === step);
  return taught && taught.moves.length > 0 ? { by: "tutor", from, moves: taught.moves } : undefined;
}
