import { text } from "../../language/text";
import type { Method, TeachingMethod } from "../../teaching/method";
import { builtColour } from "./first-colour";
import { cubePath, pocketPath } from "./path";
import { cardsOf, goalOf } from "./pictures";
import { practiceState } from "./practice";
import { stepsOf } from "./steps";
import { partsOfStep, teach } from "./teach";
import { readyPart } from "./teacher";
import { sevenStepWords } from "./words";

export function sevenSteps(size: 2 | 3): TeachingMethod {
  return {
    id: "seven",
    choice: { id: "seven", size },
    size,
    words: sevenStepWords,
    steps: stepsOf(size),
    cards: cardsOf(size),
    parities: { swap: "place-edges", flip: "flip-edges" },
    solve: (state, options) => teach(state, builtColour(state, options)),
    partsOfStep,
    progress: builtColour,
    readyPart,
    practice: (step, firstColour, random) => practiceState(step, firstColour, random, size),
    goal: (step) => goalOf(size, step),
  };
}

/** The original game's method: corners before edges, in the first layer and in the last. */
export const seven: Method = {
  id: "seven",
  name: text("Seven steps", "七步法", "七步法"),
  at: sevenSteps,
  paths: () => [cubePath(sevenSteps(3)), pocketPath(sevenSteps(2))],
};
