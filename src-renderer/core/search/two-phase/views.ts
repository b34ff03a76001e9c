import type { Cubies } from "../../cube/cubies";
import { SIGN_OF } from "../../cube/face";
import { invertHold, moveThrough } from "../../cube/hold";
import { invertMoves, type Move } from "../../cube/move";
import { conjugate, diagonalSymmetries, looksLike, type Symmetry, uprightSymmetries } from "./symmetry";
import { imageOf, type Tables } from "./tables";
import { TURN_COUNT, TURNS, type TurnSet, turnsWhere } from "./turns";

/**
 * The cube with one of its three axes upright, or the inverse of that. The six have equally short
 * solutions but unrelated first phases, and the luckiest of six is far quicker than any one.
 */
export interface View {
  readonly cubies: Cubies;
  readonly symmetry: Symmetry;
  readonly inverted: boolean;
  /** All turns, unless the position is symmetric. */
  readonly distinctTurns: TurnSet;
}

export function invert({ corners, twists, edges, flips }: Cubies): Cubies {
  const cornerSlots = corners.map((_, piece) => corners.indexOf(piece));
  const edgeSlots = edges.map((_, piece) => edges.indexOf(piece));
  return {
    corners: cornerSlots,
    twists: cornerSlots.map((slot) => (3 - twists[slot]) % 3),
    edges: edgeSlots,
    flips: edgeSlots.map((slot) => flips[slot]),
  };
}

/**
 * A symmetric position looks the same after several turns, and one of each kind is enough. That one
 * is on U, R or F where possible, since the search puts those before their opposites.
 */
function distinctTurnsOf(tables: Tables, cubies: Cubies): TurnSet {
  const own = uprightSymmetries().flatMap((symmetry, index) =>
    looksLike(cubies, cubies, symmetry) ? [index] : [],
  );
  const rank = (turn: number): number => turn - SIGN_OF[TURNS[turn].face] * TURN_COUNT;
  return turnsWhere((turn) =>
    own.every((symmetry) => rank(turn) <= rank(imageOf(tables.turnOrigins, turn, symmetry))),
  );
}

/** Six views, less any that is an upright symmetry of another and would repeat its search: the superflip has one. */
export function viewsOf(tables: Tables, original: Cubies): View[] {
  const inverse = invert(original);
  const views: View[] = [];
  for (const symmetry of diagonalSymmetries()) {
    for (const inverted of [false, true]) {
      const cubies = conjugate(inverted ? inverse : original, symmetry);
      const isTwin = (view: View): boolean =>
        uprightSymmetries().some((upright) => looksLike(view.cubies, cubies, upright));
      if (!views.some(isTwin))
        views.push({ cubies, symmetry, inverted, distinctTurns: distinctTurnsOf(tables, cubies) });
    }
  }
  return views;
}

/** Restates a view's solution for the cube itself. */
export function movesFrom(view: View, turns: readonly number[]): Move[] {
  const back = invertHold(view.symmetry.faces);
  const moves = turns.map((turn) => moveThrough(3, back, TURNS[turn]));
  return view.inverted ? invertMoves(moves) : moves;
}
