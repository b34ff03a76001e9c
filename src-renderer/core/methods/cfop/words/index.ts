import { triggerWords } from "../../../cases/words";
import type { MethodWords } from "../../../teaching/words";
import { CFOP_CASES } from "../cards";
import type { Knowledge } from "../knowledge";
import { caseWords } from "./cases";
import { crossCards, crossChunks } from "./cross";
import { lastTurnCard } from "./last-layer";
import { ideaCards, ideaChunks } from "./pairs";
import { stepWords } from "./steps";

export function cfopWords(knowledge: Knowledge): MethodWords {
  const cases = CFOP_CASES.map((each) => [each.name, caseWords(knowledge.own(each))]);
  return {
    steps: stepWords,
    cards: { ...crossCards, ...ideaCards, ...Object.fromEntries(cases), "last-turn": lastTurnCard },
    algorithms: {},
    chunks: { ...triggerWords, ...crossChunks, ...ideaChunks },
  };
}
