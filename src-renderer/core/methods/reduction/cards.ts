import { rotation } from "../../cube/move";
import { applyMoves, solvedState } from "../../cube/state";
import type { Card } from "../../teaching/card";
import type { TeachingMethod } from "../../teaching/method";
import { pieceFacelets } from "../../teaching/rules/sight";
import { centreCards } from "./centres/cards";
import { gridOf } from "./centres/grid";
import { before, edgeCards } from "./edges/cards";
import { PARITY_CASES } from "./parity";
import { enlargeCard } from "./scale";

function parityCards(size: number, { parities }: TeachingMethod): Card[] {
  const turnedOver = applyMoves(solvedState(size), [rotation(size, "F", 2)]);
  return PARITY_CASES.map(({ id, kind, algorithm }) => ({
    id,
    step: parities[kind],
    algorithm: algorithm(size),
    picture: {
      state: before(size, turnedOver, algorithm(size)),
      view: "top",
      marked: (kind === "swap" ? ["UF", "UB"] : ["UF"]).flatMap((slot) => pieceFacelets(size, slot)),
    },
  }));
}

/** The reduction's cards, then the 3×3's drawn at this size, with an even cube's parities among them. */
export function bigCubeCards(size: number, finish: TeachingMethod): Card[] {
  const ofFinish = finish.cards.map((card) => enlargeCard(size, card));
  const afterReduction = [...ofFinish, ...(size % 2 === 0 ? parityCards(size, finish) : [])];
  const placeOf = ({ step }: Card): number => finish.steps.findIndex(({ id }) => id === step);
  return [
    ...centreCards(gridOf(size)),
    ...edgeCards(size),
    ...afterReduction.sort((a, b) => placeOf(a) - placeOf(b)),
  ];
}
