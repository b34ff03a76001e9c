import { FACES, type Face } from "./face";
import { faceletAt, slotFacelets } from "./geometry";
import { relabel } from "./letters";
import type { Move } from "./move";
import { type Random, randomBelow, shuffled } from "./random";
import { applyMoves, type State, sizeOf, solvedState } from "./state";

const slots = (names: string): readonly (readonly Face[])[] =>
  names.split(" ").map((name) => [...name] as Face[]);

/** Each slot's faces: the reference face first, and clockwise for corners. */
export const CORNERS = slots("URF UFL ULB UBR DFR DLF DBL DRB");
export const EDGES = slots("UR UF UL UB DR DF DL DB FR FL BL BR");

/**
 * A 3×3 as pieces, relative to its centres. Slot i holds piece `corners[i]`, whose reference
 * sticker lies on face `CORNERS[i][twists[i]]`; edges and flips likewise.
 */
export interface Cubies {
  readonly corners: readonly number[];
  readonly twists: readonly number[];
  readonly edges: readonly number[];
  readonly flips: readonly number[];
}

export const SOLVED_CUBIES: Cubies = {
  corners: CORNERS.map((_, slot) => slot),
  twists: CORNERS.map(() => 0),
  edges: EDGES.map((_, slot) => slot),
  flips: EDGES.map(() => 0),
};

/** Renames an odd cube's letters after the faces where their fixed centres now are. The centres differ. */
export function relativeToCentres(state: State): State {
  const size = sizeOf(state);
  return relabel(state, FACES.map((face) => state[faceletAt(size, face, [0, 0, 0])]).join(""));
}

export interface Piece {
  /** The piece's own slot, or -1 where no piece has these stickers. */
  readonly home: number;
  readonly orientation: number;
}

/** What lies in each of `kind`'s slots (CORNERS or EDGES), taking the letters as they stand. */
export function piecesIn(state: State, kind: readonly (readonly Face[])[]): Piece[] {
  const names = kind.map((faces) => faces.join(""));
  return kind.map((faces) => {
    const letters = slotFacelets(sizeOf(state), faces)
      .map((index) => state[index])
      .join("");
    for (let orientation = 0; orientation < faces.length; orientation++) {
      const home = names.indexOf(letters.slice(orientation) + letters.slice(0, orientation));
      if (home >= 0) return { home, orientation };
    }
    return { home: -1, orientation: 0 };
  });
}

/** The pieces of a 3×3, however it is held. A piece that cannot exist is -1. */
export function toCubies(state: State): Cubies {
  const relative = relativeToCentres(state);
  const [corners, edges] = [piecesIn(relative, CORNERS), piecesIn(relative, EDGES)];
  return {
    corners: corners.map((piece) => piece.home),
    twists: corners.map((piece) => piece.orientation),
    edges: edges.map((piece) => piece.home),
    flips: edges.map((piece) => piece.orientation),
  };
}

/** The stickers of these pieces; a 2×2 takes the corners alone. */
export function fromCubies(cubies: Cubies, size: 2 | 3 = 3): State {
  const stickers = [...solvedState(size)];
  const place = (kind: typeof CORNERS, pieces: readonly number[], orientations: readonly number[]): void => {
    kind.forEach((faces, slot) => {
      const facelets = slotFacelets(size, faces);
      kind[pieces[slot]].forEach((letter, side) => {
        stickers[facelets[(side + orientations[slot]) % faces.length]] = letter;
      });
    });
  };
  place(CORNERS, cubies.corners, cubies.twists);
  if (size === 3) place(EDGES, cubies.edges, cubies.flips);
  return stickers.join("");
}

/** `first`, and then what `second` does to a solved cube. */
export function compose(first: Cubies, second: Cubies): Cubies {
  return {
    corners: second.corners.map((from) => first.corners[from]),
    twists: second.corners.map((from, slot) => (first.twists[from] + second.twists[slot]) % 3),
    edges: second.edges.map((from) => first.edges[from]),
    flips: second.edges.map((from, slot) => first.flips[from] ^ second.flips[slot]),
  };
}

/** What moves do to a solved 3×3, relative to its centres. */
export function cubiesAfter(moves: readonly Move[]): Cubies {
  return toCubies(applyMoves(solvedState(3), moves));
}

/** 0 for an even permutation, 1 for an odd one. */
export function parityOf(permutation: readonly number[]): number {
  let inversions = 0;
  for (let later = 1; later < permutation.length; later++) {
    for (let earlier = 0; earlier < later; earlier++)
      if (permutation[earlier] > permutation[later]) inversions++;
  }
  return inversions % 2;
}

/** Orientations whose sum is a multiple of `ways`, as on every real cube. */
export function randomOrientations(random: Random, count: number, ways: number): number[] {
  const free = Array.from({ length: count - 1 }, () => randomBelow(random, ways));
  return [...free, (ways - (free.reduce((sum, value) => sum + value, 0) % ways)) % ways];
}

/** Every solvable position is equally likely. */
export function randomCubies(random: Random): Cubies {
  const corners = shuffled(random, SOLVED_CUBIES.corners);
  const edges = shuffled(random, SOLVED_CUBIES.edges);
  if (parityOf(corners) !== parityOf(edges)) [edges[0], edges[1]] = [edges[1], edges[0]];
  return {
    corners,
    twists: randomOrientations(random, 8, 3),
    edges,
    flips: randomOrientations(random, 12, 2),
  };
}
