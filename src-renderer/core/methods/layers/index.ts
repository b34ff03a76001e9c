import { fromCubies, randomCubies } from "../../cube/cubies";
import type { Face } from "../../cube/face";
import { layerMove } from "../../cube/move";
import { type Random, randomBelow } from "../../cube/random";
import { applyMove, applyMoves, centreOf, type State } from "../../cube/state";
import { text } from "../../language/text";
import type { Method, SolveOptions, TeachingMethod } from "../../teaching/method";
import { partsOfStep, readyPart, teach } from "../../teaching/rules/teacher";
import { movesOf, type Solution, type StepId } from "../../teaching/solution";
import { EDGES_FIRST_RULEBOOK, RULEBOOK, RULES } from "./cards/rules";
import { layersPath } from "./path";
import { cardsOf, goalOf } from "./pictures";
import { hasEdgesFirst, held, progressOf, stepsDone } from "./progress";
import { STEPS, stepsBefore } from "./steps";
import { layersWords } from "./words";

function solve(state: State, options: SolveOptions = {}): Solution {
  const progress = progressOf(state, options);
  const { firstColour } = progress;
  // One top cross in six has its edges in order by luck, so only a cube that comes that way is spared.
  const book = !options.isLesson && hasEdgesFirst(state, progress) ? EDGES_FIRST_RULEBOOK : RULEBOOK;
  const steps = teach(book, state, progress);
  return { firstColour, lastColour: centreOf(held(state, firstColour), "U"), steps, moves: movesOf(steps) };
}

/** A random cube, taken through the earlier steps as a learner would take it. */
function practice(step: StepId, firstColour: Face, random: Random): State {
  const done = stepsBefore(step);
  for (;;) {
    let cube = held(fromCubies(randomCubies(random)), firstColour);
    for (const { id } of STEPS.slice(0, done))
      cube = applyMoves(cube, movesOf(partsOfStep(RULEBOOK, cube, id, firstColour)));
    // Every card of the last layer then needs its set-up as often as not.
    if (step !== "top-edges") cube = applyMove(cube, layerMove(3, "U", 1, 1, 1 + randomBelow(random, 3)));
    if (stepsDone(cube, firstColour) === done && !hasEdgesFirst(cube, { firstColour, done })) return cube;
  }
}

function layerByLayer(): TeachingMethod {
  return {
    id: "layers",
    choice: { id: "layers", size: 3 },
    size: 3,
    words: layersWords,
    steps: STEPS,
    cards: cardsOf(RULES),
    parities: { flip: "top-cross", swap: "top-edges" },
    solve,
    partsOfStep: (state, step, firstColour) => partsOfStep(RULEBOOK, state, step, firstColour),
    progress: progressOf,
    readyPart: (state, card, firstColour) =>
      readyPart(RULEBOOK, state, card, firstColour) ??
      readyPart(EDGES_FIRST_RULEBOOK, state, card, firstColour),
    practice,
    goal: goalOf,
  };
}

/** The method of the leaflet in the box: a cross first, and then layer upon layer. */
export const layers: Method = {
  id: "layers",
  name: text("Layers", "层先法", "層先法"),
  at: (size) => (size === 3 ? layerByLayer() : undefined),
  paths: () => [layersPath(layerByLayer())],
};
