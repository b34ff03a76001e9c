// The parts of a cube that is built upwards from one colour, and the goals that the methods share.
import { FACES, type Face, mapFaces, OPPOSITE } from "../../cube/face";
import { isSolved } from "../../cube/state";
import { ALL_CORNERS, ALL_EDGES, ALL_PIECES, includes, type Moment, type Pieces, WITH } from "./moments";
import type { Goal } from "./stages";

export interface Layers {
  readonly cross: Pieces;
  readonly corners: Pieces;
  readonly middle: Pieces;
  /** Each corner with the edge above it, in clockwise order. */
  readonly pairs: readonly Pieces[];
  /** In these the first layer may be a turn off. */
  readonly hasFirstLayer: Goal;
  readonly hasTwoLayers: Goal;
  /** These look at the last layer alone. */
  orientedEdges(moment: Moment): number;
  readonly isOriented: Goal;
  readonly hasCornersPermuted: Goal;
  readonly hasEdgesPermuted: Goal;
}

export const isFinished: Goal = ({ state }) => isSolved(state);

export function both(first: Goal, second: Goal): Goal {
  return (moment) => first(moment) && second(moment);
}

/** The side faces, clockwise as seen from each face. */
const AROUND: Readonly<Record<Face, string>> = {
  U: "FLBR",
  D: "FRBL",
  R: "FUBD",
  L: "FDBU",
  F: "URDL",
  B: "ULDR",
};

function layersOf(bottom: Face): Layers {
  const top = OPPOSITE[bottom];
  const middle = ALL_PIECES & ~WITH[bottom] & ~WITH[top];
  const sides = [...AROUND[bottom]] as Face[];
  const hasFirstLayer: Goal = (moment) => moment.offsetOf(WITH[bottom], bottom) !== undefined;
  const facingUp = ({ cube }: Moment, cells: readonly number[]): number => {
    const face = FACES.findIndex((_, each) => cube[each * 9 + 4] === top);
    return cells.filter((cell) => cube[face * 9 + cell] === top).length;
  };
  return {
    cross: WITH[bottom] & ALL_EDGES,
    corners: WITH[bottom] & ALL_CORNERS,
    middle,
    pairs: sides.map((side, index) => WITH[side] & WITH[sides[(index + 1) % 4]] & ~WITH[top]),
    hasFirstLayer,
    hasTwoLayers: (moment) => includes(moment.solved, middle) && hasFirstLayer(moment),
    orientedEdges: (moment) => facingUp(moment, [1, 3, 5, 7]),
    isOriented: (moment) => facingUp(moment, [0, 1, 2, 3, 5, 6, 7, 8]) === 8,
    hasCornersPermuted: (moment) => moment.offsetOf(WITH[top] & ALL_CORNERS, top) !== undefined,
    hasEdgesPermuted: (moment) => moment.offsetOf(WITH[top] & ALL_EDGES, top) !== undefined,
  };
}

export const LAYERS: Readonly<Record<Face, Layers>> = mapFaces(layersOf);

export function solvedPairs({ solved }: Moment, bottom: Face): number {
  return LAYERS[bottom].pairs.filter((pair) => includes(solved, pair)).length;
}

/** OLL and PLL. */
export function lastLayerGoals(bottom: Face): Goal[] {
  return [both(LAYERS[bottom].hasTwoLayers, LAYERS[bottom].isOriented), isFinished];
}
