import type { Cubies } from "../../cube/cubies";
import { invertHold, moveThrough } from "../../cube/hold";
import { invertMoves, type Move } from "../../cube/move";
import {
  BOTTOM,
  CORNER_LAYERS,
  EDGE_PLACEMENT,
  FLIP,
  placementOf,
  SLICE_SLOTS,
  TOP,
  TWIST,
} from "./coordinates";
import { type PhaseOneStart, phaseOneDistance } from "./phase-one";
import { conjugate, diagonalSymmetries, type Symmetry, uprightSymmetries } from "./symmetry";
import type { Tables } from "./tables";
import { TURNS } from "./turns";

/**
 * The cube with one of its three axes upright, or the inverse of that. The six have equally short
 * solutions but unrelated first phases, and the luckiest of six is far quicker than any one.
 */
export interface View extends PhaseOneStart {
  readonly cubies: Cubies;
  readonly topEdges: number;
  readonly bottomEdges: number;
  readonly symmetry: Symmetry;
  readonly inverted: boolean;
}

function invert({ corners, twists, edges, flips }: Cubies): Cubies {
  const cornerSlots = corners.map((_, piece) => corners.indexOf(piece));
  const edgeSlots = edges.map((_, piece) => edges.indexOf(piece));
  return {
    corners: cornerSlots,
    twists: cornerSlots.map((slot) => (3 - twists[slot]) % 3),
    edges: edgeSlots,
    flips: edgeSlots.map((slot) => flips[slot]),
  };
}

function viewOf(tables: Tables, original: Cubies, symmetry: Symmetry, inverted: boolean): View {
  const cubies = conjugate(inverted ? invert(original) : original, symmetry);
  const [twist, flip] = [TWIST.of(cubies), FLIP.of(cubies)];
  return {
    twist,
    flip,
    slice: EDGE_PLACEMENT.of(cubies),
    corners: CORNER_LAYERS.of(cubies),
    distance: phaseOneDistance(tables, twist, flip, SLICE_SLOTS.of(cubies)),
    cubies,
    topEdges: placementOf(cubies.edges, TOP),
    bottomEdges: placementOf(cubies.edges, BOTTOM),
    symmetry,
    inverted,
  };
}

/** Twins differ by a symmetry that both phases ignore, so one search would only repeat the other. */
function areTwins(tables: Tables, a: View, b: View): boolean {
  const cornerClass = (view: View): number => tables.cornerClasses[view.corners] >> 4;
  if (cornerClass(a) !== cornerClass(b)) return false;
  const wanted = JSON.stringify(b.cubies);
  return uprightSymmetries().some((symmetry) => JSON.stringify(conjugate(a.cubies, symmetry)) === wanted);
}

/** Six views, or fewer of a symmetric position: the superflip has one. */
export function viewsOf(tables: Tables, cubies: Cubies): View[] {
  const views = diagonalSymmetries().flatMap((symmetry) =>
    [false, true].map((inverted) => viewOf(tables, cubies, symmetry, inverted)),
  );
  return views.filter((view, index) => !views.slice(0, index).some((other) => areTwins(tables, other, view)));
}

/** Restates a view's solution for the cube itself. */
export function movesFrom(view: View, turns: readonly number[]): Move[] {
  const back = invertHold(view.symmetry.faces);
  const moves = turns.map((turn) => moveThrough(3, back, TURNS[turn]));
  return view.inverted ? invertMoves(moves) : moves;
}
