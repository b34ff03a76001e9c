import type { Face } from "../../cube/face";
import { LONGEST_CROSS } from "../../search/cross";
import { both, isFinished, LAYERS } from "./layers-of";
import { count, includes, type Moment } from "./moments";
import {
  type Candidate,
  type Fit,
  type Goal,
  inTurn,
  SHORTEST_ALGORITHM,
  type Stages,
  turnsBetween,
} from "./stages";

const LAYERS_STEPS = ["cross", "corners", "middle", "top-cross", "top-face", "top-corners", "top-edges"];

export function layersGoals(bottom: Face): Goal[] {
  const { cross, hasFirstLayer, hasTwoLayers, orientedEdges, isOriented, hasCornersPermuted } =
    LAYERS[bottom];
  const lastLayer: Goal[] = [
    (moment) => orientedEdges(moment) === 4,
    isOriented,
    both(isOriented, hasCornersPermuted),
  ];
  return [
    ({ solved }) => includes(solved, cross),
    hasFirstLayer,
    hasTwoLayers,
    ...lastLayer.map((goal) => both(hasTwoLayers, goal)),
    isFinished,
  ];
}

/** A beginner's middle edge takes an algorithm of seven turns or more, and keyhole's three or four. */
const TURNS_A_MIDDLE_EDGE = 7;

function fitOf(moments: readonly Moment[], { firstColour, ends }: Stages): Fit {
  const { corners, middle } = LAYERS[firstColour];
  const [cross, firstLayer, twoLayers] = [ends.at(0), ends.at(1), ends.at(2)];
  if (!cross || twoLayers === moments[0]) return cross ? "possible" : "none";
  if (!firstLayer) {
    const isAhead = ({ solved }: Moment): boolean =>
      includes(solved, LAYERS[firstColour].cross) && count(solved & corners) >= count(solved & middle) + 3;
    return moments.some(isAhead) ? "likely" : "possible";
  }
  const edgesLeft = 4 - count(firstLayer.solved & middle);
  const turns = turnsBetween(firstLayer, twoLayers);
  if (turnsBetween(cross, firstLayer) < (cross === moments[0] ? 0 : SHORTEST_ALGORITHM) || edgesLeft === 0)
    return "none";
  if (turns < TURNS_A_MIDDLE_EDGE * edgesLeft) return edgesLeft > 1 ? "possible" : "none";
  if (edgesLeft > 2) return "clear";
  // Two middle edges by luck look like two pairs and two corners by luck, so the cross decides.
  return edgesLeft === 2 && cross.turns > LONGEST_CROSS ? "likely" : "possible";
}

/** A cross, its corners without their edges, the middle layer, and the last layer in four steps. */
export function asLayers(moments: readonly Moment[], { firstColour }: Stages): Candidate {
  const stages = { firstColour, steps: LAYERS_STEPS, ends: inTurn(moments, layersGoals(firstColour)) };
  return { ...stages, fit: fitOf(moments, stages) };
}
