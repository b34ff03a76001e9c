import { dealCase, withFirstColour } from "../../cases/deal";
import { caseNamed, SETS } from "../../cases/sets";
import { rotationsDown } from "../../cases/stages";
import { fromCubies, randomCubies } from "../../cube/cubies";
import type { Face } from "../../cube/face";
import { type Random, shuffled } from "../../cube/random";
import { applyMoves, type State } from "../../cube/state";
import { type CardId, movesOf, type StepId } from "../../teaching/solution";
import { Knowledge } from "./knowledge";
import { pairStarts } from "./pairs";
import { CFOP_STEPS, progress } from "./progress";
import { solve } from "./solve";

/** A random cube, solved as far as the step. */
export function practiceState(step: StepId, firstColour: Face, random: Random): State {
  const before = CFOP_STEPS.findIndex(({ id }) => id === step);
  for (;;) {
    const mixed = fromCubies(randomCubies(random));
    const held = applyMoves(mixed, rotationsDown(mixed, firstColour) ?? []);
    const { steps } = solve(new Knowledge(), held, { firstColour, done: 0 });
    const state = applyMoves(held, movesOf(steps.slice(0, before)));
    if (progress(state, { firstColour }).done === before) return state;
  }
}

/** A pair's card is met at the last slot, where no other pair can come first. */
export function cardState(card: CardId, firstColour: Face, random: Random): State | undefined {
  const named = caseNamed(card);
  if (!named && !card.startsWith("pair.")) return undefined;
  const beginner = new Knowledge({ known: [] });
  const state = named
    ? dealCase(named, random)
    : shuffled(random, SETS.f2l)
        .map((each) => dealCase(each, random))
        .find((dealt) => pairStarts(beginner, dealt)[0].case === card);
  return state && withFirstColour(state, firstColour);
}
