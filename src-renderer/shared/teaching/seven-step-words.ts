import { algorithmNames, chunkWords } from "../i18n/cards/algorithms";
import { edgeCards } from "../i18n/cards/edges";
import { firstCornerCards } from "../i18n/cards/first-corners";
import { lastCornerCards } from "../i18n/cards/last-corners";
import { lastEdgeCards } from "../i18n/cards/last-edges";
import { stepWords } from "../i18n/cards/steps";
import type { MethodWords } from "./words";

export const sevenStepWords: MethodWords = {
  steps: stepWords,
  cards: { ...firstCornerCards, ...edgeCards, ...lastCornerCards, ...lastEdgeCards },
  algorithms: algorithmNames,
  chunks: chunkWords,
};
