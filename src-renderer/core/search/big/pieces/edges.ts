// An edge of the 5×5 has three pieces: a middle one between two wings. The 4×4 has the wings alone.
//
// A wing cannot flip in its place, so each of the 24 is known by its two colours in order, and so is
// each slot. We call a slot "high" if its faces are in the order of EDGES, and "low" otherwise.
// Only quarter turns of the front, of the back and of wide blocks mix the two kinds.

import { EDGES } from "../../../cube/cubies";
import type { Face } from "../../../cube/face";
import { edgeFacelets } from "../../../cube/geometry";
import type { State } from "../../../cube/state";
import { bitsOf, destinationsOf, type Marks, marks, type Trait } from "./trait";

/** Slots for pieces with two stickers. */
export interface Row {
  readonly size: number;
  readonly facelets: readonly number[];
  readonly otherFacelets: readonly number[];
}

type Edge = readonly Face[];

const reversed = (edges: readonly Edge[]): Edge[] => edges.map((faces) => faces.toReversed());
const BOTH_WAYS = [...EDGES, ...reversed(EDGES)];
const keyOf = (letters: string, first: number, second: number): number =>
  ((letters.charCodeAt(first) & 31) << 5) | (letters.charCodeAt(second) & 31);
const NUMBER_OF = new Int8Array(1 << 10).fill(-1);
for (const [number, faces] of BOTH_WAYS.entries()) NUMBER_OF[keyOf(faces.join(""), 0, 1)] = number;

/** The slots lie `depth` pieces along each edge from its corner. */
function rowOf(size: number, edges: readonly Edge[], depth: number): Row {
  const faceletsOn = (side: number): number[] => edges.map((faces) => edgeFacelets(size, faces, depth)[side]);
  return { size, facelets: faceletsOn(0), otherFacelets: faceletsOn(1) };
}

export const highWings = (size: number, edges = EDGES): Row => rowOf(size, edges, 1);
export const lowWings = (size: number, edges = EDGES): Row => rowOf(size, reversed(edges), 1);
export const middleEdges = (edges = EDGES): Row => rowOf(5, edges, 2);

/** All 24 slots, the high ones first. A 6×6 or 7×7 has a second such row at depth 2. */
export const allWings = (size: number, depth = 1): Row => rowOf(size, BOTH_WAYS, depth);
/** Each middle edge read both ways, which makes it look like two wings. */
export const allMiddleEdges = (): Row => rowOf(5, BOTH_WAYS, 2);

/** What lies in each slot: its edge's number in EDGES, plus 12 if its colours are the other way round. */
export function piecesIn(state: State, { facelets, otherFacelets }: Row): number[] {
  return facelets.map((facelet, slot) => NUMBER_OF[keyOf(state, facelet, otherFacelets[slot])]);
}

export function edgesIn(state: State, row: Row): number[] {
  return piecesIn(state, row).map((piece) => piece % 12);
}

/** For each slot of one row, the slot of the other that holds a piece of the same edge. */
export function partnersIn(state: State, row: Row, other: Row): number[] {
  const others = edgesIn(state, other);
  return edgesIn(state, row).map((edge) => others.indexOf(edge));
}

/**
 * Which of 24 slots hold the pieces that are bound for the high ones. A paired edge may end up
 * flipped, so either of its wings may be chosen, so long as an even number flip: 2,048 choices.
 */
export function sides(row: Row): Marks {
  return marks(row.size, row.facelets, (state) => {
    const pieces = piecesIn(state, row);
    const slotsOf = EDGES.map((_, edge) => bitsOf(pieces, (piece) => piece % 12 === edge));
    const choices = [bitsOf(pieces, (piece) => piece < 12)];
    // Each edge may flip together with the last one.
    for (let edge = 0; edge < 11; edge++) {
      const change = slotsOf[edge] ^ slotsOf[11];
      for (let choice = 0; choice < 1 << edge; choice++) choices.push(choices[choice] ^ change);
    }
    return choices;
  });
}

/** The partners of eight slots, in three bits each. */
export function eightPairs(row: Row, other: Row): Trait {
  return {
    read: (state) => [
      partnersIn(state, row, other).reduce((code, partner, slot) => code | (partner << (3 * slot)), 0),
    ],
    effectOf(move) {
      const slotGoes = destinationsOf(row.size, row.facelets, move);
      const partnerGoes = destinationsOf(row.size, other.facelets, move);
      return (code) =>
        slotGoes.reduce((moved, to, from) => moved | (partnerGoes[(code >> (3 * from)) & 7] << (3 * to)), 0);
    },
  };
}
