import { lengthOf } from "../../cube/move";
import { type State, sizeOf } from "../../cube/state";
import type { SolveOptions, TeachingMethod } from "../../teaching/method";
import type { Solution } from "../../teaching/solution";
import { builtColour } from "./first-colour";
import { cardsOf, goalOf } from "./pictures";
import { practiceState } from "./practice";
import { shortSolution } from "./shortened";
import { numberOf, stepsOf } from "./steps";
import { teach } from "./teach";
import { readyPart } from "./teacher";

function solve(state: State, options: SolveOptions = {}): Solution {
  const taught = teach(state, builtColour(state, options));
  if (!options.shortened) return taught;
  // The two have algorithms of their own, so near the end the teacher is now and then the quicker.
  const short = shortSolution(state, options.firstColour);
  const length = ({ moves }: Solution): number => lengthOf(sizeOf(state), moves);
  return length(taught) < length(short) ? taught : short;
}

export function sevenStepMethod(size: 2 | 3): TeachingMethod {
  return {
    size,
    steps: stepsOf(size),
    cards: cardsOf(size),
    solve,
    progress: builtColour,
    readyPart,
    practice: (step, firstColour, random) => practiceState(numberOf(step), firstColour, random, size),
    goal: (step) => goalOf(size, step),
  };
}
