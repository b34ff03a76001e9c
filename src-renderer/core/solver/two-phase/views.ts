import type { Cubies } from "../../cube/cubies";
import { invertHold, moveThrough } from "../../cube/hold";
import { invertMoves, type Move } from "../../cube/move";
import { CORNER_LAYERS } from "./coordinates";
import { conjugate, diagonalSymmetries, type Symmetry, uprightSymmetries } from "./symmetry";
import type { Tables } from "./tables";
import { TURNS } from "./turns";

/**
 * The cube with one of its three axes upright, or the inverse of that. The six have equally short
 * solutions but unrelated first phases, and the luckiest of six is far quicker than any one.
 */
export interface View {
  readonly cubies: Cubies;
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

/** Twins differ by a symmetry that both phases ignore, so one search would only repeat the other. */
function areTwins(a: Cubies, b: Cubies): boolean {
  const wanted = JSON.stringify(b);
  return uprightSymmetries().some((symmetry) => JSON.stringify(conjugate(a, symmetry)) === wanted);
}

/** Six views, or fewer of a symmetric position: the superflip has one. */
export function viewsOf(tables: Tables, cubies: Cubies): View[] {
  const inverse = invert(cubies);
  const views = diagonalSymmetries().flatMap((symmetry) => [
    { cubies: conjugate(cubies, symmetry), symmetry, inverted: false },
    { cubies: conjugate(inverse, symmetry), symmetry, inverted: true },
  ]);
  // Twins' corners are of one class, which is much quicker to compare.
  const classes = views.map((view) => tables.cornerClasses[CORNER_LAYERS.of(view.cubies)] >> 4);
  return views.filter((view, index) =>
    views
      .slice(0, index)
      .every((other, earlier) => classes[earlier] !== classes[index] || !areTwins(other.cubies, view.cubies)),
  );
}

/** Restates a view's solution for the cube itself. */
export function movesFrom(view: View, turns: readonly number[]): Move[] {
  const back = invertHold(view.symmetry.faces);
  const moves = turns.map((turn) => moveThrough(3, back, TURNS[turn]));
  return view.inverted ? invertMoves(moves) : moves;
}
