import { recognise } from "../../cases/recognise";
import { solvedState } from "../../cube/state";
import { text } from "../../language/text";
import { crossLength } from "../../search/cross";
import type { Method, Repertoire, SolveOptions, TeachingMethod } from "../../teaching/method";
import { cardsOf, goalOf } from "./cards";
import { Knowledge } from "./knowledge";
import { road } from "./path";
import { cardState, practiceState } from "./practice";
import { CFOP_STEPS, headway, progress } from "./progress";
import { partsOfStep, solve } from "./solve";
import { casesOn, ideaUnderWay, readyPart } from "./under-way";
import { cfopWords } from "./words";

function prepare(): void {
  const solved = solvedState(3);
  crossLength(solved, "D");
  for (const stage of ["f2l", "eo", "oll", "cp", "pll"] as const) recognise(stage, solved);
}

function cfopWith(repertoire?: Repertoire): TeachingMethod {
  const [knowledge, inLessons] = [false, true].map((isLiteral) => new Knowledge(repertoire, isLiteral));
  const forOptions = (options?: SolveOptions): Knowledge => (options?.isLesson ? inLessons : knowledge);
  return {
    id: "cfop",
    choice: { id: "cfop", size: 3, repertoire },
    size: 3,
    words: cfopWords(knowledge),
    steps: CFOP_STEPS,
    cards: cardsOf(knowledge),
    parities: { flip: "oll", swap: "pll" },
    prepare,
    solve: (state, options) => solve(forOptions(options), state, progress(state, options)),
    partsOfStep: (state, step, firstColour) => partsOfStep(knowledge, state, step, firstColour),
    progress,
    headway,
    casesOn,
    readyPart: (state, card, firstColour) => readyPart(knowledge, state, card, firstColour),
    techniqueUnderWay: (situation, options) => ideaUnderWay(forOptions(options), situation, options),
    drill: cardState,
    practice: practiceState,
    goal: goalOf,
  };
}

/** Cross, first two layers, orientation and permutation of the last layer, with the algorithms that one knows. */
export const cfop: Method = {
  id: "cfop",
  name: text("CFOP", "CFOP", "CFOP"),
  takesRepertoire: true,
  at: (size, repertoire) => (size === 3 ? cfopWith(repertoire) : undefined),
  paths: () => [road(cfopWith())],
};
