import { text } from "../../language/text";
import type { Method, TeachingMethod } from "../../teaching/method";
import { partsOfStep, readyPart, teach } from "../../teaching/rules/teacher";
import { movesOf } from "../../teaching/solution";
import { rulebookOf } from "./cards/rules";
import { builtColour } from "./first-colour";
import { framesOf } from "./frames";
import { cubePath, pocketPath } from "./path";
import { cardsOf, goalOf } from "./pictures";
import { practiceState } from "./practice";
import { stepsOf } from "./steps";
import { sevenStepWords } from "./words";

export function sevenSteps(size: 2 | 3): TeachingMethod {
  const book = rulebookOf(size);
  return {
    id: "seven",
    choice: { id: "seven", size },
    size,
    words: sevenStepWords,
    steps: stepsOf(size),
    cards: cardsOf(size),
    parities: { swap: "place-edges", flip: "flip-edges" },
    solve(state, options) {
      const progress = builtColour(state, options);
      const { firstColour } = progress;
      const steps = teach(book, state, progress);
      return {
        firstColour,
        lastColour: framesOf(state, firstColour)[0].letters.D,
        steps,
        moves: movesOf(steps),
      };
    },
    partsOfStep: (state, step, firstColour) => partsOfStep(book, state, step, firstColour),
    progress: builtColour,
    readyPart: (state, card, firstColour) => readyPart(book, state, card, firstColour),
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
