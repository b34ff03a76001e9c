import type { TeachingMethod } from "../../../teaching/method";
import type { MethodWords } from "../../../teaching/words";
import { sevenStepWords } from "../../seven/words";
import { algorithmNames, chunkWords } from "./algorithms";
import { centreCards } from "./centres";
import { edgeCards } from "./edges";
import { parityCards, paritySteps } from "./parities";
import { stepWords } from "./steps";

/** Its own, with those of the method that finishes. A parity may have the cube turned over, whichever that is. */
export function reductionWords(method: TeachingMethod): MethodWords {
  const finish = method.words;
  const turningOver = {
    "hold.over": sevenStepWords.cards["hold.over"],
    "one-turn": sevenStepWords.cards["one-turn"],
  };
  return {
    ...finish,
    steps: { ...finish.steps, ...paritySteps(method), ...stepWords },
    cards: { ...turningOver, ...finish.cards, ...centreCards, ...edgeCards, ...parityCards(method) },
    algorithms: { ...finish.algorithms, ...algorithmNames },
    chunks: { ...finish.chunks, ...chunkWords },
  };
}
