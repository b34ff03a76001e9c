import { algorithmNames, chunkWords } from "../i18n/reduction/algorithms";
import { centreCards } from "../i18n/reduction/centres";
import { edgeCards } from "../i18n/reduction/edges";
import { parityCards } from "../i18n/reduction/parities";
import { stepWords } from "../i18n/reduction/steps";
import type { MethodWords } from "./words";

export const reductionWords: MethodWords = {
  steps: stepWords,
  cards: { ...centreCards, ...edgeCards, ...parityCards },
  algorithms: algorithmNames,
  chunks: chunkWords,
};
