import { FACES, type Face } from "./face";
import { faceletAt, faceletsOf, faceTowards, normalOf, spin } from "./geometry";
import { type Move, slabOf, spinOf } from "./move";

/** 6·N² face letters: U R F D L B, each face row by row as it lies in the net. */
export type State = string;

export const SIZES = [2, 3, 4, 5, 6, 7] as const;
export type Size = (typeof SIZES)[number];

export function sizeOf(state: State): Size {
  return Math.sqrt(state.length / 6) as Size;
}

export function solvedState(size: number): State {
  return FACES.map((face) => face.repeat(size * size)).join("");
}

/** Every face is one colour, however the cube is held. */
export function isSolved(state: State): boolean {
  const area = state.length / 6;
  for (let index = 0; index < state.length; index++) {
    if (state[index] !== state[index - (index % area)]) return false;
  }
  return true;
}

/** The letter of a face's middle sticker; the cube's size is odd. */
export function centreOf(state: State, face: Face): Face {
  const area = state.length / 6;
  return state[FACES.indexOf(face) * area + (area - 1) / 2] as Face;
}

const sourcesByMove = new Map<string, readonly number[]>();

/** For each facelet, the facelet whose sticker the move brings there. */
export function sourcesOf(size: number, move: Move): readonly number[] {
  const key = `${size}${move.face}${move.first}${move.last}${move.turns}`;
  let sources = sourcesByMove.get(key);
  if (!sources) {
    const { axis, low, high } = slabOf(size, move);
    const back = -spinOf(move);
    sources = faceletsOf(size).map(({ index, face, cubie }) =>
      cubie[axis] < low || cubie[axis] > high
        ? index
        : faceletAt(size, faceTowards(spin(normalOf(face), axis, back)), spin(cubie, axis, back)),
    );
    sourcesByMove.set(key, sources);
  }
  return sources;
}

/** Carries any character along, so it also moves drafts and markers. */
export function applyMoves(state: State, moves: Iterable<Move>): State {
  const size = sizeOf(state);
  let stickers: number[] = [];
  for (let index = 0; index < state.length; index++) stickers.push(state.charCodeAt(index));
  let spare = stickers.slice();
  for (const move of moves) {
    const sources = sourcesOf(size, move);
    for (let index = 0; index < sources.length; index++) spare[index] = stickers[sources[index]];
    [stickers, spare] = [spare, stickers];
  }
  return String.fromCharCode(...stickers);
}

export function applyMove(state: State, move: Move): State {
  return applyMoves(state, [move]);
}
