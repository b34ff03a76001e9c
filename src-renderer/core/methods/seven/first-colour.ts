import { FACES, type Face } from "../../cube/face";
import { type State, sizeOf } from "../../cube/state";
import type { Progress, SolveOptions } from "../../teaching/method";
import { builtFrame, framesOf, furthest, leadingFrames, stepsDone } from "./frames";
import { stepsOf } from "./steps";

/** Luck solves two corners of some colour on one 3×3 in four, and three on one 2×2 in twenty. */
function colourAhead(state: State, usual: Face, done: number): Face | undefined {
  const [leader] = leadingFrames(FACES.flatMap((colour) => builtFrame(state, colour) ?? []));
  if (!leader || leader.stepsDone > done) return leader?.colour;
  const hasThreeCorners = sizeOf(state) === 3 && leader.progress === 3;
  return hasThreeCorners && furthest(framesOf(state, usual))[0].progress < 2 ? leader.colour : undefined;
}

/** The chosen colour; otherwise the usual one, unless another is clearly built. */
export function builtColour(
  state: State,
  { firstColour: chosen, usualColour = "U" }: SolveOptions = {},
): Progress {
  const wanted = chosen ?? usualColour;
  const wantedDone = stepsDone(state, wanted);
  const other = chosen ? undefined : colourAhead(state, wanted, wantedDone);
  const done = other ? stepsDone(state, other) : wantedDone;
  return {
    firstColour: other ?? wanted,
    done: stepsOf(sizeOf(state)).filter(({ number }) => number <= done).length,
  };
}
