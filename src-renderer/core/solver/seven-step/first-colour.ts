import { type State, sizeOf } from "../../cube/state";
import type { Progress, SolveOptions } from "../../teaching/method";
import { type Frame, framesOf, framesOfAllColours, furthest, leadingFrames } from "./frames";
import { stepsOf } from "./steps";

/** Luck solves two corners of some colour on one 3×3 in four, and three on one 2×2 in twenty. */
function isClearlyAhead(leader: Frame, usual: Frame, size: number): boolean {
  if (leader.stepsDone > usual.stepsDone) return true;
  return size === 3 && leader.stepsDone === 0 && leader.progress === 3 && usual.progress < 2;
}

/** The chosen colour; otherwise the usual one, unless another is clearly built. */
export function builtColour(state: State, { firstColour, usualColour = "U" }: SolveOptions = {}): Progress {
  const size = sizeOf(state);
  const [usual] = furthest(framesOf(state, firstColour ?? usualColour));
  const isSettled = firstColour !== undefined || usual.stepsDone >= 3;
  const [leader] = isSettled ? [usual] : leadingFrames(framesOfAllColours(state));
  const { colour, stepsDone } = isClearlyAhead(leader, usual, size) ? leader : usual;
  return { firstColour: colour, done: stepsOf(size).filter(({ number }) => number <= stepsDone).length };
}
