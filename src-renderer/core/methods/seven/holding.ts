import { type Face, OPPOSITE } from "../../cube/face";
import { faceletAt } from "../../cube/geometry";
import { type Regrip, regrips } from "../../cube/hold";
import { type State, sizeOf } from "../../cube/state";
import { type Part, plainPart } from "../../teaching/solution";
import { framesOf, furthest } from "./frames";

/** Whether the first layer is being built on this face. On a 2×2 that is wherever it has come furthest. */
function firstLayerTest(state: State, firstColour: Face): (face: Face) => boolean {
  const size = sizeOf(state);
  if (size > 2) return (face) => state[faceletAt(size, face, [0, 0, 0])] === firstColour;
  const frames = furthest(framesOf(state, firstColour));
  return (face) => frames.some(({ hold }) => hold.U === face);
}

/** Brings the first colour to the top or the bottom; nothing if it is there. */
export function holdPart(state: State, firstColour: Face, place: "U" | "D"): Part | undefined {
  const size = sizeOf(state);
  const isFirstLayer = firstLayerTest(state, firstColour);
  const fitting = regrips(size).filter(({ hold }) => isFirstLayer(hold[place]));
  // Turning over is easiest to follow when the front stays the front.
  const keepsFront = ({ hold }: Regrip): boolean => hold[place] === OPPOSITE[place] && hold.F === "F";
  const [nearest] = fitting;
  if (nearest.rotations.length === 0) return undefined;
  const { rotations } = fitting.find(keepsFront) ?? nearest;
  return plainPart(place === "U" ? "hold.first" : "hold.over", "hold", rotations);
}
