import { STANDARD_PALETTE } from "../cube/colour";
import { CORNERS, type Cubies, compose, EDGES, fromCubies, piecesIn, SOLVED_CUBIES } from "../cube/cubies";
import { schemeOf } from "../cube/diagnosis/scheme";
import { FACES } from "../cube/face";
import { slotFacelets } from "../cube/geometry";
import { regrips } from "../cube/hold";
import { relabel } from "../cube/letters";
import { invertMoves, type Move } from "../cube/move";
import type { Lettered } from "../cube/reading/lettering";
import { applyMoves, type State, sizeOf } from "../cube/state";
import { invert } from "./two-phase/views";

/** The way from a cube to a pattern, as a cube to solve. */
export interface Difference {
  /** Whatever solves this turns the cube into the pattern. */
  readonly state: State;
  /** They then hold it as the pattern is held, and count for nothing. */
  readonly rotations: readonly Move[];
}

/** The stickers that the solvers never move: a 3×3's centres, and a 2×2's DBL corner. */
function fixedStickers(state: State): string {
  const facelets =
    sizeOf(state) === 2 ? slotFacelets(2, ["D", "B", "L"]) : FACES.map((_, face) => face * 9 + 4);
  return facelets.map((facelet) => state[facelet]).join("");
}

function cubiesOf(state: State): Cubies {
  const corners = piecesIn(state, CORNERS);
  const edges = sizeOf(state) === 2 ? undefined : piecesIn(state, EDGES);
  return {
    corners: corners.map((piece) => piece.home),
    twists: corners.map((piece) => piece.orientation),
    edges: edges?.map((piece) => piece.home) ?? SOLVED_CUBIES.edges,
    flips: edges?.map((piece) => piece.orientation) ?? SOLVED_CUBIES.flips,
  };
}

/** For two solvable 2×2 or 3×3 cubes. There is none if the pattern's colours lie differently on its pieces. */
export function differenceOf(cube: State, pattern: State): Difference | undefined {
  const size = sizeOf(cube) === 2 ? 2 : 3;
  const regrip = regrips(size).find(
    ({ rotations }) => fixedStickers(applyMoves(pattern, invertMoves(rotations))) === fixedStickers(cube),
  );
  if (!regrip) return undefined;
  const scheme = schemeOf(cube);
  const goal = cubiesOf(relabel(applyMoves(pattern, invertMoves(regrip.rotations)), scheme));
  if (goal.corners.includes(-1)) return undefined;
  const difference = compose(invert(goal), cubiesOf(relabel(cube, scheme)));
  return { state: fromCubies(difference, size), rotations: regrip.rotations };
}

/** A pattern that was written in colours or labels, in the letters that the cube has for them. */
export function letteredLike(cube: Lettered, pattern: Lettered): State {
  const names = pattern.palette ?? pattern.labels;
  const cubeNames = pattern.palette ? (cube.palette ?? STANDARD_PALETTE) : cube.labels;
  if (!names || !cubeNames) return pattern.state;
  const letters = FACES.map((face) => FACES.find((letter) => names[letter] === cubeNames[face]));
  return letters.includes(undefined) ? pattern.state : relabel(pattern.state, letters.join(""));
}
