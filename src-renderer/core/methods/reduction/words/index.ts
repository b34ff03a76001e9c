import type { MethodWords } from "../../../teaching/words";
import { algorithmNames, chunkWords } from "./algorithms";
import { centreCards } from "./centres";
import { edgeCards } from "./edges";
import { parityCards } from "./parities";
import { stepWords } from "./steps";

export const reductionWords: MethodWords = {
  steps: stepWords,
  cards: { ...centreCards, ...edgeCards, ...parityCards },
  algorithms: algorithmNames,
  chunks: chunkWords,
};
