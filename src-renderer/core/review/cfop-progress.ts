// How far a cube is with CFOP. A big cube is read as the 3×3 that it has been reduced to.
import { CORNERS, EDGES } from "../cube/cubies";
import { FACES, type Face, OPPOSITE } from "../cube/face";
import { slotFacelets } from "../cube/geometry";
import { isSolved, type State, sizeOf } from "../cube/state";

export const CFOP_STEPS = ["cross", "pair-1", "pair-2", "pair-3", "pair-4", "oll", "pll"] as const;

const withFacelets = (faces: readonly Face[]): { faces: readonly Face[]; facelets: number[] } => ({
  faces,
  facelets: slotFacelets(3, faces),
});
const EDGE_SLOTS = EDGES.map(withFacelets);
const CORNER_SLOTS = CORNERS.map(withFacelets);

/** For a cross on each face: the facelets of its edges, and of each corner with the edge above it. */
const LAYERS = FACES.map((face) => ({
  cross: EDGE_SLOTS.filter(({ faces }) => faces.includes(face)).flatMap(({ facelets }) => facelets),
  pairs: CORNER_SLOTS.filter(({ faces }) => faces.includes(face)).map((corner) => {
    const sides = corner.faces.filter((side) => side !== face);
    return {
      sides: sides.map((side) => FACES.indexOf(side)),
      facelets: [...corner.facelets, ...slotFacelets(3, sides)],
    };
  }),
}));

function asThreeByThree(state: State): State {
  const size = sizeOf(state);
  if (size === 3) return state;
  const lines = [0, 1, size - 1];
  return FACES.flatMap((_, face) =>
    lines.flatMap((row) => lines.map((column) => state[(face * size + row) * size + column])),
  ).join("");
}

export interface CfopProgress {
  /** How many of the seven steps hold, in order. */
  readonly done: number;
  /** The solved pairs, each as the letters of its edge; none without the cross. */
  readonly pairs: readonly string[];
}

export function cfopProgress(state: State, crossColour: Face): CfopProgress {
  const cube = asThreeByThree(state);
  const centre = (face: number): string => cube[face * 9 + 4];
  const isHome = (facelet: number): boolean => cube[facelet] === centre(Math.floor(facelet / 9));
  const crossFace = FACES.findIndex((_, face) => centre(face) === crossColour);
  if (crossFace < 0 || !LAYERS[crossFace].cross.every(isHome)) return { done: 0, pairs: [] };
  const solved = LAYERS[crossFace].pairs.filter(({ facelets }) => facelets.every(isHome));
  const pairs = solved.map(({ sides }) => sides.map(centre).sort().join(""));
  if (pairs.length < 4) return { done: 1 + pairs.length, pairs };
  const lastFace = FACES.indexOf(OPPOSITE[FACES[crossFace]]);
  const isOriented = cube.startsWith(centre(lastFace).repeat(9), lastFace * 9);
  return { done: isSolved(state) ? 7 : isOriented ? 6 : 5, pairs };
}
