import { AXIS_OF, type Axis, type Face, faceOn, OPPOSITE, SIGN_OF } from "./face";

/** Clockwise quarter turns; 3 is one counter-clockwise. */
export type Turns = 1 | 2 | 3;

/**
 * The layers `first` to `last`, counted from 1 at `face`, turned as seen from that face.
 * Build one with `layerMove`, so that equal turns have equal fields.
 */
export interface Move {
  readonly face: Face;
  readonly first: number;
  readonly last: number;
  readonly turns: Turns;
}

/** The faces that M, E and S follow. */
const SLICE_FACES = ["L", "D", "F"] as const;

function reduceTurns(quarterTurns: number): number {
  return ((quarterTurns % 4) + 4) % 4;
}

/** Names a turn from the face that standard notation uses. `quarterTurns` is no multiple of 4. */
export function layerMove(size: number, face: Face, first: number, last: number, quarterTurns: number): Move {
  const axis = AXIS_OF[face];
  const firstFromBehind = size + 1 - last;
  const symmetricFace = first === 2 ? SLICE_FACES[axis] : faceOn(axis, 1);
  const keepsFace = first === firstFromBehind ? face === symmetricFace : first < firstFromBehind;
  return keepsFace
    ? { face, first, last, turns: reduceTurns(quarterTurns) as Turns }
    : {
        face: OPPOSITE[face],
        first: firstFromBehind,
        last: size + 1 - first,
        turns: reduceTurns(-quarterTurns) as Turns,
      };
}

export function faceMove(face: Face, turns: Turns): Move {
  return { face, first: 1, last: 1, turns };
}

/** The whole cube, turned the way `face` turns. */
export function rotation(size: number, face: Face, quarterTurns: number): Move {
  return layerMove(size, face, 1, size, quarterTurns);
}

export function isRotation(size: number, move: Move): boolean {
  return move.first === 1 && move.last === size;
}

export function sameLayers(a: Move, b: Move): boolean {
  return a.face === b.face && a.first === b.first && a.last === b.last;
}

export function sameMove(a: Move, b: Move): boolean {
  return sameLayers(a, b) && a.turns === b.turns;
}

export function invertMove(move: Move): Move {
  return { ...move, turns: (4 - move.turns) as Turns };
}

export function invertMoves(moves: readonly Move[]): Move[] {
  return moves.map(invertMove).reverse();
}

/** A move's length in face turns: an outer block 1, an inner slice 2, a rotation 0. */
function faceTurns(size: number, move: Move): number {
  return Number(move.first > 1) + Number(move.last < size);
}

export function lengthOf(size: number, moves: readonly Move[]): number {
  return moves.reduce((total, move) => total + faceTurns(size, move), 0);
}

/**
 * Turns as cubers count them: a slice is one, a rotation none, and two like quarter turns are one half turn,
 * since that is how keys and smart cubes make it.
 */
export function countTurns(size: number, moves: readonly Move[]): number {
  let turns = 0;
  let unpaired: Move[] = [];
  for (const move of moves) {
    unpaired = unpaired.filter(({ face }) => AXIS_OF[face] === AXIS_OF[move.face]);
    if (isRotation(size, move)) continue;
    const isSecondHalf = unpaired.some((quarter) => sameMove(quarter, move));
    unpaired = unpaired.filter((quarter) => !sameLayers(quarter, move));
    if (isSecondHalf) continue;
    turns++;
    if (move.turns !== 2) unpaired.push(move);
  }
  return turns;
}

/** Merges and cancels turns of the same layers, also across turns of parallel layers. */
export function simplify(moves: readonly Move[]): Move[] {
  const merged: Move[] = [];
  for (const move of moves) {
    const isParallel = (index: number): boolean =>
      index >= 0 && AXIS_OF[merged[index].face] === AXIS_OF[move.face];
    let twin = merged.length - 1;
    while (isParallel(twin) && !sameLayers(merged[twin], move)) twin--;
    if (!isParallel(twin)) {
      merged.push(move);
      continue;
    }
    const turns = reduceTurns(merged[twin].turns + move.turns);
    if (turns === 0) merged.splice(twin, 1);
    else merged[twin] = { ...move, turns: turns as Turns };
  }
  return merged;
}

/** The cubies whose centres lie from `low` to `high` along an axis; the cube's centre is 0, a cubie 1 wide. */
export interface Slab {
  readonly axis: Axis;
  readonly low: number;
  readonly high: number;
}

export function slabOf(size: number, move: Move): Slab {
  const ends = [move.first, move.last].map((depth) => SIGN_OF[move.face] * ((size + 1) / 2 - depth));
  return { axis: AXIS_OF[move.face], low: Math.min(...ends), high: Math.max(...ends) };
}

/** Quarter turns about the slab's axis by the right-hand rule, the short way round. */
export function spinOf(move: Move): number {
  return -SIGN_OF[move.face] * (move.turns === 3 ? -1 : move.turns);
}

/** The move that spins a slab, or none where the spin is whole revolutions. */
export function slabMove(size: number, slab: Slab, spin: number): Move | undefined {
  if (reduceTurns(spin) === 0) return undefined;
  const middle = (size + 1) / 2;
  return layerMove(size, faceOn(slab.axis, 1), middle - slab.high, middle - slab.low, -spin);
}
