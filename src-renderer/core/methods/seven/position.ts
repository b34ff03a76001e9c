import { CORNERS, EDGES } from "../../cube/cubies";
import type { Face } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import type { StepNumber } from "./steps";

/**
 * For each of PIECES, the 3×3 facelet on which its first sticker lies. The first colour is on top, and
 * the first layer, not the centres, says where the front is. A 2×2 is a 3×3 whose edges never move.
 */
export type Position = readonly number[];

/** Every piece, named by its own slot. One side centre stands for all four. */
export const PIECES: readonly (readonly Face[])[] = [...CORNERS, ...EDGES, ["F"]];

export const FIRST_CORNERS = [0, 1, 2, 3] as const;
export const LAST_CORNERS = [4, 5, 6, 7] as const;
export const FIRST_EDGES = [8, 9, 10, 11] as const;
export const LAST_EDGES = [12, 13, 14, 15] as const;
const MIDDLE_EDGES = [16, 17, 18, 19] as const;
const CENTRE = 20;

export const PIECES_OF_STEP: Readonly<Record<StepNumber, readonly number[]>> = {
  1: FIRST_CORNERS,
  2: FIRST_EDGES,
  3: MIDDLE_EDGES,
  4: LAST_CORNERS,
  5: LAST_CORNERS,
  6: LAST_EDGES,
  7: LAST_EDGES,
};

export const SLOT_FACELETS: readonly (readonly number[])[] = PIECES.map((faces) => slotFacelets(3, faces));

const SIDES: readonly Face[] = ["F", "R", "B", "L"];

/** The solved position, turned about its upright axis by 0 to 3 quarters. */
const TURNED: readonly Position[] = SIDES.map((_, quarters) => {
  const turn = (face: Face): Face =>
    SIDES.includes(face) ? SIDES[(SIDES.indexOf(face) + quarters) % 4] : face;
  return PIECES.map((faces) => slotFacelets(3, faces.map(turn))[0]);
});

export const SOLVED: Position = TURNED[0];

const SLOT_OF = new Int8Array(54);
SLOT_FACELETS.forEach((facelets, slot) => {
  for (const facelet of facelets) SLOT_OF[facelet] = slot;
});

export function slotOf(facelet: number): number {
  return SLOT_OF[facelet];
}

/** How many of `pieces` lie exactly as in `goal`. */
export function countSolved(position: Position, pieces: readonly number[], goal: Position = SOLVED): number {
  let count = 0;
  for (let index = 0; index < pieces.length; index++) {
    if (position[pieces[index]] === goal[pieces[index]]) count++;
  }
  return count;
}

function isPlaced(position: Position, piece: number, goal: Position): boolean {
  return slotOf(position[piece]) === slotOf(goal[piece]);
}

/** Whether the side centres match the first layer. */
export function isLinedUp(position: Position): boolean {
  return position[CENTRE] === SOLVED[CENTRE];
}

/** Middle edges go by the centres, which may be a turn off. */
export function middleEdgesSolved(position: Position): number {
  let quarters = 0;
  while (TURNED[quarters][CENTRE] !== position[CENTRE]) quarters++;
  return countSolved(position, MIDDLE_EDGES, TURNED[quarters]);
}

/** The pieces that a step has yet to place (steps 4 and 6) or to solve (the others). */
export function unfinishedPieces(position: Position, step: StepNumber, goal: Position = SOLVED): number[] {
  return PIECES_OF_STEP[step].filter((piece) =>
    step === 4 || step === 6 ? !isPlaced(position, piece, goal) : position[piece] !== goal[piece],
  );
}

/** 0–12: the pieces of steps 1–3 that are solved, counting a step only once the one before is done. */
export function firstLayersSolved(position: Position): number {
  const corners = countSolved(position, FIRST_CORNERS);
  if (corners < 4) return corners;
  const edges = countSolved(position, FIRST_EDGES);
  return edges < 4 ? 4 + edges : 8 + middleEdgesSolved(position);
}

/** How many steps in order hold. A layer may be a turn off, except that 7 means solved. */
export function stepsDoneIn(position: Position, size: number): number {
  const pieces = firstLayersSolved(position);
  if (pieces < 12) return Math.floor(pieces / 4);
  if (position.every((facelet, piece) => facelet === SOLVED[piece])) return 7;
  const goal = TURNED.find((turned) => unfinishedPieces(position, 4, turned).length === 0);
  if (!goal) return 3;
  if (size === 2 || unfinishedPieces(position, 5, goal).length > 0) return 4;
  return unfinishedPieces(position, 6, goal).length > 0 ? 5 : 6;
}
