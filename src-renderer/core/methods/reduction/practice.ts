import { FACES, type Face } from "../../cube/face";
import { layerMove } from "../../cube/move";
import { type Random, randomBelow } from "../../cube/random";
import { applyMoves, type State, solvedState } from "../../cube/state";
import type { TeachingMethod } from "../../teaching/method";
import type { StepId } from "../../teaching/solution";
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

/** A random big cube with nothing done, or only its centres. */
export function unreducedCube(size: number, step: "centres" | "edges", random: Random): State {
  return step === "centres" ? mixed(size, random) : withCentresBuilt(size, mixed(size, random));
}

/** A random big cube with every earlier step done and this one not. An even one may have the parities to come. */
export function practiceCube(
  size: number,
  finish: TeachingMethod,
  step: StepId,
  firstColour: Face,
  random: Random,
): State {
  if (step === "centres" || step === "edges") return unreducedCube(size, step, random);
  const ahead = finish.steps.slice(finish.steps.findIndex(({ id }) => id === step)).map(({ id }) => id);
  const maybe = (showsIn: StepId): boolean => size % 2 === 0 && ahead.includes(showsIn) && random() < 0.5;
  const parities = { flip: maybe(finish.parities.flip), swap: maybe(finish.parities.swap) };
  return enlarge(size, toggled(finish.practice(step, firstColour, random), firstColour, parities));
}
