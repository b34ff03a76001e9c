/** How far a cube has come, read from its stickers however it is held. */
import { CORNERS, EDGES } from "../../cube/cubies";
import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { faceMove } from "../../cube/move";
import { applyMove, isSolved, type State } from "../../cube/state";
import type { Progress, SolveOptions } from "../../teaching/method";
import type { Step } from "../../teaching/solution";

export const CFOP_STEPS = [
  { id: "cross", number: 1, isFreeForm: true },
  { id: "f2l", number: 2, isFreeForm: true },
  { id: "oll", number: 3 },
  { id: "pll", number: 4 },
] as const satisfies readonly Step[];

/** For a cross on each face: the facelets of its edges, of each pair, and of the last layer's face. */
const LAYERS = FACES.map((face) => ({
  cross: EDGES.filter((faces) => faces.includes(face)).flatMap((faces) => slotFacelets(3, faces)),
  pairs: CORNERS.filter((faces) => faces.includes(face)).map((faces) => [
    ...slotFacelets(3, faces),
    ...slotFacelets(
      3,
      faces.filter((side) => side !== face),
    ),
  ]),
  lastFace: Array.from({ length: 9 }, (_, index) => FACES.indexOf(OPPOSITE[face]) * 9 + index),
}));

const TWO_LAYERS_DONE = 5;
/** By `headway`: how many steps are done. */
const STEPS_DONE = [0, 1, 1, 1, 1, 2, 3, 4];

/** One for the cross, one more for each pair, for OLL and for PLL. */
export function headway(state: State, firstColour: Face): number {
  const isHome = (facelet: number): boolean => state[facelet] === state[facelet - (facelet % 9) + 4];
  const layers = LAYERS.find((_, face) => state[face * 9 + 4] === firstColour);
  if (!layers?.cross.every(isHome)) return 0;
  const pairs = layers.pairs.filter((facelets) => facelets.every(isHome)).length;
  if (pairs < 4) return 1 + pairs;
  return TWO_LAYERS_DONE + Number(layers.lastFace.every(isHome)) + Number(isSolved(state));
}

const QUARTER_TURNS = FACES.flatMap((face) => [faceMove(face, 1), faceMove(face, 3)]);

/** While a slot is lifted, the far side often has a cross by luck. That is not clearly built. */
function builtColour(state: State, usual: Face): Face {
  const leader = FACES.reduce(
    (best, other) => (headway(state, other) > headway(state, best) ? other : best),
    usual,
  );
  const lead = headway(state, leader);
  if (leader === usual || lead >= TWO_LAYERS_DONE) return leader;
  return QUARTER_TURNS.some((turn) => headway(applyMove(state, turn), usual) >= lead) ? usual : leader;
}

/** The chosen colour; otherwise the usual one, unless another is clearly built. */
export function progress(
  state: State,
  { firstColour: chosen, usualColour = "U" }: SolveOptions = {},
): Progress {
  const firstColour = chosen ?? builtColour(state, usualColour);
  return { firstColour, done: STEPS_DONE[headway(state, firstColour)] };
}
