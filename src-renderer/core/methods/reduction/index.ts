import { schemeOfPieces } from "../../cube/diagnosis/scheme";
import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { asThreeByThree } from "../../cube/lens";
import { relabel, unlettered } from "../../cube/letters";
import { applyMoves, isSolved, type Size, type State, sizeOf } from "../../cube/state";
import type { Card } from "../../teaching/card";
import type { Progress, SolveOptions, TeachingMethod } from "../../teaching/method";
import { oneTurnPart } from "../../teaching/rules/teacher";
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
import { bigCubeCards } from "./cards";
import { centreCardFor, centresGoal } from "./centres/cards";
import { gridOf } from "./centres/grid";
import { finishedCentres } from "./centres/target";
import { centreTechniqueUnderWay } from "./centres/under-way";
import { drillCube } from "./drill";
import { edgeCardFor, edgesGoal } from "./edges/cards";
import { readyEdgeParts } from "./edges/next-part";
import { finishingSteps } from "./finish";
import { headwayOf } from "./headway";
import { PARITY_CASES, parityParts } from "./parity";
import { inScheme } from "./part";
import { practiceCube } from "./practice";
import { reduce } from "./reduce";
import { enlarge, enlargeDiagram, enlargePart } from "./scale";
import { reductionWords } from "./words";

const CENTRES: Step = { id: "centres", isFreeForm: true };
const EDGES: Step = { id: "edges", isFreeForm: true };

function progressOf(finish: TeachingMethod, state: State, options: SolveOptions = {}): Progress {
  const size = sizeOf(state);
  const firstColour = options.firstColour ?? options.usualColour ?? "U";
  const lettered = relabel(state, schemeOfPieces(state));
  if (finishedCentres(gridOf(size), lettered).length < FACES.length) return { firstColour, done: 0 };
  const small = asThreeByThree(state);
  if (enlarge(size, small) !== state) return { firstColour, done: 1 };
  const built = finish.progress(small, options);
  return { ...built, done: 2 + built.done };
}

function solutionOf(cube: State, firstColour: Face, steps: readonly SolvedStep[]): Solution {
  const scheme = schemeOfPieces(cube);
  const lastColour = unlettered(OPPOSITE[FACES[scheme.indexOf(firstColour)]], scheme) as Face;
  return { firstColour, lastColour, steps, moves: movesOf(steps) };
}

function solve(finish: TeachingMethod, start: State, options: SolveOptions = {}): Solution {
  const { firstColour, done } = progressOf(finish, start, options);
  const oneTurn = isSolved(start) ? undefined : oneTurnPart(start);
  if (oneTurn) {
    const steps = [CENTRES, EDGES, ...finish.steps].map((step, index) =>
      solvedStep(step, index === done ? [oneTurn] : []),
    );
    return solutionOf(start, firstColour, steps);
  }
  const { centres, edges, moves, stoppedIn } = reduce(start, firstColour, options.isFarEnough);
  const reduction = [solvedStep(CENTRES, centres), solvedStep(EDGES, edges)];
  if (stoppedIn) {
    const steps = [...reduction, ...finish.steps.map((step) => solvedStep(step, []))];
    return { ...solutionOf(start, firstColour, steps), stoppedIn };
  }
  const reduced = applyMoves(start, moves);
  const built = finish.progress(asThreeByThree(reduced), options);
  return solutionOf(start, built.firstColour, [...reduction, ...finishingSteps(finish, reduced, built)]);
}

function partIfReady(
  finish: TeachingMethod,
  state: State,
  card: CardId,
  firstColour: Face,
): Part | undefined {
  const size = sizeOf(state);
  const { done } = progressOf(finish, state, { firstColour });
  if (done === 0) return undefined;
  if (done === 1) {
    const scheme = schemeOfPieces(state);
    const ready = readyEdgeParts(size, relabel(state, scheme)).find((part) => part.case === card);
    return ready && inScheme(ready, scheme);
  }
  const [parity] = parityParts(finish, state, finish.steps[done - 2]?.id, firstColour);
  const isHeld = parity?.case === card && movesInRole(parity, "hold").length === 0;
  if (isHeld) return parity;
  const small = finish.readyPart?.(asThreeByThree(state), card, firstColour);
  return small && enlargePart(size, small);
}

function casesOn(
  finish: TeachingMethod,
  cards: readonly Card[],
  state: State,
  options?: SolveOptions,
): CardId[] {
  const small = asThreeByThree(state);
  if (enlarge(sizeOf(state), small) !== state)
    return cards.flatMap(({ id, step }) => (step === CENTRES.id || step === EDGES.id ? id : []));
  return [...PARITY_CASES.map(({ id }) => id), ...(finish.casesOn?.(small, options) ?? [])];
}

/** Reduction, for the 4×4 to 7×7: build the centres, pair the edges, and finish by a method for the 3×3. */
export function reduction(size: Size, finish: TeachingMethod): TeachingMethod {
  let cards: readonly Card[] | undefined;
  // Drawn when first wanted, so that a launch does not pay for four sizes.
  function allCards(): readonly Card[] {
    cards ??= bigCubeCards(size, finish);
    return cards;
  }
  return {
    id: "reduction",
    choice: { ...finish.choice, size },
    size,
    words: reductionWords(finish),
    steps: [CENTRES, EDGES, ...finish.steps],
    parities: finish.parities,
    get cards() {
      return allCards();
    },
    solve: (state, options) => solve(finish, state, options),
    progress: (state, options) => progressOf(finish, state, options),
    readyPart: (state, card, firstColour) => partIfReady(finish, state, card, firstColour),
    prepare: finish.prepare,
    casesOn: finish.casesOn && ((state, options) => casesOn(finish, allCards(), state, options)),
    headway: headwayOf,
    techniqueUnderWay(situation, options) {
      const progress = progressOf(finish, situation.position, options);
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
    practice: (step, firstColour, random) => practiceCube(size, finish, step, firstColour, random),
    goal(step) {
      if (step === CENTRES.id) return centresGoal(gridOf(size));
      return step === EDGES.id ? edgesGoal(size) : enlargeDiagram(size, finish.goal(step));
    },
  };
}
