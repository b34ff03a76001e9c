import { FACES } from "./face";
import { layerMove, type Move } from "./move";
import { type State, sizeOf } from "./state";

/** Some of a cube's layers, counted from 0, which together act as a smaller cube. */
export type Lens = readonly number[];

export function seenThrough(lens: Lens, state: State): State {
  const size = sizeOf(state);
  if (lens.length === size) return state;
  let seen = "";
  for (let face = 0; face < FACES.length; face++) {
    for (const row of lens) for (const column of lens) seen += state[(face * size + row) * size + column];
  }
  return seen;
}

/** The turn of the whole cube's outer block that looks like `move` through the lens. */
export function enlarged(lens: Lens, size: number, move: Move): Move {
  return layerMove(size, move.face, 1, lens[move.last - 1] + 1, move.turns);
}

/** The 3×3 that a reduced cube turns like. */
export function asThreeByThree(state: State): State {
  return seenThrough([0, 1, sizeOf(state) - 1], state);
}
