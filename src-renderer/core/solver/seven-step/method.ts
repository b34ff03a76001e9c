import type { TeachingMethod } from "../../teaching/method";
import { builtColour } from "./first-colour";
import { cardsOf, goalOf } from "./pictures";
import { practiceState } from "./practice";
import { shortSolution } from "./shortened";
import { numberOf, stepsOf } from "./steps";
import { teach } from "./teach";
import { readyPart } from "./teacher";

export function sevenStepMethod(size: 2 | 3): TeachingMethod {
  return {
    size,
    steps: stepsOf(size),
    cards: cardsOf(size),
    solve: (state, options) =>
      options?.shortened
        ? shortSolution(state, options.firstColour)
        : teach(state, builtColour(state, options)),
    progress: builtColour,
    readyPart,
    practice: (step, firstColour, random) => practiceState(numberOf(step), firstColour, random, size),
    goal: (step) => goalOf(size, step),
  };
}
