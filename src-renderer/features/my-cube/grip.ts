// How a real cube is held: told by its centres, or by a corner where it has no fixed ones.
import type { Face } from "../../core/cube/face";
import { slotFacelets } from "../../core/cube/geometry";
import { type State, sizeOf } from "../../core/cube/state";

export interface Grip {
  readonly byCentres: boolean;
  /** The stickers that tell it: in front, on top, and for a corner on the right. */
  readonly facelets: readonly number[];
  readonly letters: readonly Face[];
}

export function gripOf(state: State): Grip {
  const size = sizeOf(state);
  const byCentres = size % 2 === 1;
  const facelets = byCentres
    ? [...slotFacelets(size, ["F"]), ...slotFacelets(size, ["U"])]
    : slotFacelets(size, ["F", "U", "R"]);
  return { byCentres, facelets, letters: facelets.map((facelet) => state[facelet] as Face) };
}
