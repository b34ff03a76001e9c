import type { MethodWords } from "../../../teaching/words";
import { algorithmNames, chunkWords } from "./algorithms";
import { edgeCards } from "./edges";
import { firstCornerCards } from "./first-corners";
import { lastCornerCards } from "./last-corners";
import { lastEdgeCards } from "./last-edges";
import { stepWords } from "./steps";

export const sevenStepWords: MethodWords = {
  steps: stepWords,
  cards: { ...firstCornerCards, ...edgeCards, ...lastCornerCards, ...lastEdgeCards },
  algorithms: algorithmNames,
  chunks: chunkWords,
};
