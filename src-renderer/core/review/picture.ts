import { withFirstColour } from "../cases/deal";
import { pictureOf, stagePicture } from "../cases/pictures";
import { pairFacelets, SLOT } from "../cases/stages";
import { relativeToCentres } from "../cube/cubies";
import type { Face } from "../cube/face";
import { faceletsOf } from "../cube/geometry";
import { regrips } from "../cube/hold";
import { asThreeByThree } from "../cube/lens";
import { applyMoves, centreOf, type State, sizeOf } from "../cube/state";
import type { Diagram } from "../teaching/card";
import { cmllCase } from "./cmll";
import type { Split } from "./review";

/** A pair that has no name: its pieces among the centres, wherever they are. */
function scatteredPair(cube: State): Diagram {
  const pair = pairFacelets(cube);
  const shown = Array.from(cube, (letter, at) => (pair.includes(at) || at % 9 === 4 ? letter : "?"));
  return { state: withFirstColour(shown.join(""), "U"), view: "above", marked: pair, showsFarSide: true };
}

/** What lies in them is no part of the case. */
function withOtherSlotsSolved(cube: State): State {
  return faceletsOf(3)
    .map(({ index, face, cubie }) => (cubie[1] > 0 || SLOT.includes(index) ? cube[index] : face))
    .join("");
}

/** A step's case as the player met it, with a pair's slot at the front right. `like` has its true colours. */
export function stepPicture(split: Split, bottom: Face): { diagram: Diagram; like?: State } | undefined {
  const { step, slot } = split;
  if (!split.case && !slot) return undefined;
  const cube = sizeOf(split.start) > 3 ? asThreeByThree(split.start) : split.start;
  const corners = step === "cmll" && cmllCase(cube, bottom);
  if (corners) return { diagram: pictureOf(corners) };
  const regrip = regrips(3).find(
    ({ hold }) =>
      centreOf(cube, hold.D) === bottom &&
      (!slot || [hold.F, hold.R].every((side) => slot.includes(centreOf(cube, side)))),
  );
  const like = applyMoves(cube, regrip?.rotations ?? []);
  const held = relativeToCentres(like);
  if (step === "oll" || step === "pll") return { diagram: stagePicture(step, held), like };
  return {
    diagram: split.case ? stagePicture("f2l", withOtherSlotsSolved(held)) : scatteredPair(held),
    like,
  };
}
