import { CORNERS, EDGES } from "../core/cube/cubies";
import type { Face } from "../core/cube/face";
import { slotFacelets } from "../core/cube/geometry";
import { type State, sizeOf } from "../core/cube/state";
import type { Emphasis } from "./scene";

/** The facelets of the corners and edges with these letters, or with `others`, of all the rest. */
export function faceletsOfPieces(
  state: State,
  pieces: readonly (readonly Face[])[],
  { others = false } = {},
): number[] {
  const size = sizeOf(state);
  const names = new Set(pieces.map((letters) => letters.toSorted().join("")));
  return (size === 2 ? CORNERS : [...CORNERS, ...EDGES])
    .map((slot) => slotFacelets(size, slot))
    .filter(
      (facelets) =>
        names.has(
          facelets
            .map((index) => state[index])
            .sort()
            .join(""),
        ) !== others,
    )
    .flat();
}

/** Where a facelet is named twice, the later entry wins. */
export function emphasise(state: State, marks: Partial<Record<Emphasis, readonly number[]>>): Emphasis[] {
  const emphasis = Array.from(state, (): Emphasis => "none");
  for (const [kind, facelets] of Object.entries(marks))
    for (const index of facelets) emphasis[index] = kind as Emphasis;
  return emphasis;
}
