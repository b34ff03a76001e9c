import { relabel, schemeOfPieces } from "../../cube/diagnosis/scheme";
import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { applyMoves, isSolved, type Size, type State } from "../../cube/state";
import type { Card } from "../../teaching/card";
import type { Progress, SolveOptions, TeachingMethod } from "../../teaching/method";
import {
  type CardId,
  movesInRole,
  movesOf,
  type Part,
  type Solution,
  type SolvedStep,
  type Step,
  solvedStep,
} from "../../teaching/solution";
import { builtColour } from "../seven/first-colour";
import { oneTurnPart } from "../seven/holding";
import { goalOf } from "../seven/pictures";
import { SEVEN_STEPS } from "../seven/steps";
import { readyPart } from "../seven/teacher";
import { bigCubeCards } from "./cards";
import { centreCardFor, centresGoal } from "./centres/cards";
import { gridOf } from "./centres/grid";
import { finishedCentres } from "./centres/target";
import { centreTechniqueUnderWay } from "./centres/under-way";
import { drillCube } from "./drill";
import { edgeCardFor, edgesGoal } from "./edges/cards";
import { readyEdgeParts } from "./edges/next-part";
import { shortenedSteps, taughtSteps } from "./finish";
import { headwayOf } from "./headway";
import { parityParts } from "./parity";
import { inScheme, unlettered } from "./part";
import { practiceCube } from "./practice";
import { reduce } from "./reduce";
import { enlarge, enlargeDiagram, shrink } from "./scale";

const CENTRES: Step = { id: "centres" };
const EDGES: Step = { id: "edges" };
const STEPS = [CENTRES, EDGES, ...SEVEN_STEPS];

function progressOf(size: Size, state: State, options: SolveOptions = {}): Progress {
  const firstColour = options.firstColour ?? options.usualColour ?? "U";
  const lettered = relabel(state, schemeOfPieces(state));
  if (finishedCentres(gridOf(size), lettered).length < FACES.length) return { firstColour, done: 0 };
  const small = shrink(state);
  if (enlarge(size, small) !== state) return { firstColour, done: 1 };
  const built = builtColour(small, options);
  return { ...built, done: 2 + built.done };
}

function solutionOf(cube: State, firstColour: Face, steps: readonly SolvedStep[]): Solution {
  const scheme = schemeOfPieces(cube);
  const lastColour = unlettered(OPPOSITE[FACES[scheme.indexOf(firstColour)]], scheme) as Face;
  return { firstColour, lastColour, steps, moves: movesOf(steps) };
}

function solve(size: Size, start: State, options: SolveOptions = {}): Solution {
  const { firstColour, done } = progressOf(size, start, options);
  const oneTurn = isSolved(start) ? undefined : oneTurnPart(start);
  if (oneTurn) {
    const steps = STEPS.map((step, index) => solvedStep(step, index === done ? [oneTurn] : []));
    return solutionOf(start, firstColour, steps);
  }
  const { centres, edges, moves, stoppedIn } = reduce(start, firstColour, options.isFarEnough);
  const reduction = [solvedStep(CENTRES, centres), solvedStep(EDGES, edges)];
  if (stoppedIn) {
    const steps = [...reduction, ...SEVEN_STEPS.map((step) => solvedStep(step, []))];
    return { ...solutionOf(start, firstColour, steps), stoppedIn };
  }
  const reduced = applyMoves(start, moves);
  const built = builtColour(shrink(reduced), options);
  return solutionOf(start, built.firstColour, [
    ...reduction,
    ...(options.shortened ? shortenedSteps(reduced, built.firstColour) : taughtSteps(reduced, built)),
  ]);
}

function partIfReady(size: Size, state: State, card: CardId, firstColour: Face): Part | undefined {
  const { done } = progressOf(size, state, { firstColour });
  if (done === 0) return undefined;
  if (done === 1) {
    const scheme = schemeOfPieces(state);
    const ready = readyEdgeParts(size, relabel(state, scheme)).find((part) => part.case === card);
    return ready && inScheme(ready, scheme);
  }
  const [parity] = parityParts(state, STEPS[done]?.id, firstColour);
  const isHeld = parity?.case === card && movesInRole(parity, "hold").length === 0;
  return isHeld ? parity : readyPart(state, card, firstColour);
}

/** Reduction, for the 4×4 to 7×7: build the centres, pair the edges, and take the seven steps. */
export function reductionMethod(size: Size): TeachingMethod {
  let cards: readonly Card[] | undefined;
  return {
    size,
    steps: STEPS,
    // Drawn when first wanted, so that a launch does not pay for four sizes.
    get cards() {
      cards ??= bigCubeCards(size);
      return cards;
    },
    solve: (state, options) => solve(size, state, options),
    progress: (state, options) => progressOf(size, state, options),
    readyPart: (state, card, firstColour) => partIfReady(size, state, card, firstColour),
    headway: headwayOf,
    techniqueUnderWay(situation, options) {
      const progress = progressOf(size, situation.position, options);
      const begun =
        progress.done === 0 ? centreTechniqueUnderWay(situation, progress.firstColour) : undefined;
      return begun && { ...begun, step: CENTRES.id, progress };
    },
    drawnFor(card, part, ready, firstColour) {
      if (card.step === CENTRES.id) return centreCardFor(gridOf(size), card, part, ready);
      const isJoining = card.step === EDGES.id && part.targets.length > 0;
      return isJoining ? edgeCardFor(card, part, ready, firstColour) : card;
    },
    drill(id, firstColour, random) {
      const card = this.cards.find((each) => each.id === id);
      return card && drillCube(size, card, firstColour, random);
    },
    practice: (step, firstColour, random) => practiceCube(size, step, firstColour, random),
    goal(step) {
      if (step === CENTRES.id) return centresGoal(gridOf(size));
      return step === EDGES.id ? edgesGoal(size) : enlargeDiagram(size, goalOf(3, step));
    },
  };
}
