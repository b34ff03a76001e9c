import { oneTurnCard } from "../../../teaching/rules/words";
import type { MethodWords } from "../../../teaching/words";
import { algorithmNames, chunkWords } from "./algorithms";
import { crossCards } from "./cross";
import { edgesFirstCards } from "./edges-first";
import { lastLayerCards } from "./last-layer";
import { stepWords } from "./steps";
import { twoLayerCards } from "./two-layers";

export const layersWords: MethodWords = {
  steps: stepWords,
  cards: { ...crossCards, ...twoLayerCards, ...lastLayerCards, ...edgesFirstCards, "one-turn": oneTurnCard },
  algorithms: algorithmNames,
  chunks: chunkWords,
};
