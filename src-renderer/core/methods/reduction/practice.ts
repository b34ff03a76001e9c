import { FACES, type Face } from "../../cube/face";
import { layerMove } from "../../cube/move";
import { type Random, randomBelow } from "../../cube/random";
import { applyMoves, type State, solvedState } from "../../cube/state";
import type { StepId } from "../../teaching/solution";
import { practiceState } from "../seven/practice";
import { numberOf } from "../seven/steps";
import { gridOf } from "./centres/grid";
import { toggled } from "./parity";
import { enlarge } from "./scale";

const TURNS_PER_LAYER = 30;

function mixed(size: number, random: Random): State {
  const moves = Array.from({ length: TURNS_PER_LAYER * size }, () => {
    const depth = 1 + randomBelow(random, Math.floor(size / 2));
    return layerMove(size, FACES[randomBelow(random, FACES.length)], 1, depth, 1 + randomBelow(random, 3));
  });
  return applyMoves(solvedState(size), moves);
}

/** Centre pieces of one colour cannot be told apart, so any cube stays solvable with its centres made whole. */
function withCentresBuilt(size: number, state: State): State {
  const grid = gridOf(size);
  const stickers = [...state];
  for (const face of FACES) {
    for (const at of grid.facelets(face)) stickers[at] = face;
  }
  return stickers.join("");
}

/** A random big cube with every earlier step done and this one not. An even one may have the parities to come. */
export function practiceCube(size: number, step: StepId, firstColour: Face, random: Random): State {
  if (step === "centres") return mixed(size, random);
  if (step === "edges") return withCentresBuilt(size, mixed(size, random));
  const number = numberOf(step);
  const maybe = (): boolean => size % 2 === 0 && random() < 0.5;
  const parities = { flip: maybe(), swap: number < 7 && maybe() };
  return enlarge(size, toggled(practiceState(number, firstColour, random), firstColour, parities));
}
