import { triggerWords } from "../../../cases/words";
import type { MethodWords } from "../../../teaching/words";
import { CFOP_CASES } from "../cards";
import type { Knowledge } from "../knowledge";
import { caseWords } from "./cases";
import { crossCards, crossChunks } from "./cross";
import { lastTurnCard } from "./last-layer";
import { ideaCards, ideaChunks } from "./pairs";
import { stepWords } from "./steps";

/** Made once, so that a lesson and its card have the very same title. */
const USUAL = new Map(CFOP_CASES.map((each) => [each, caseWords(each)]));

export function cfopWords(knowledge: Knowledge): MethodWords {
  const cases = CFOP_CASES.map((each) => knowledge.own(each)).map((each) => [
    each.name,
    USUAL.get(each) ?? caseWords(each),
  ]);
  return {
    steps: stepWords,
    cards: { ...crossCards, ...ideaCards, ...Object.fromEntries(cases), "last-turn": lastTurnCard },
    algorithms: {},
    chunks: { ...triggerWords, ...crossChunks, ...ideaChunks },
  };
}
