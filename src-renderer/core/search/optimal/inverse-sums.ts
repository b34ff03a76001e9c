// The inverse has a turn put before it whenever the cube is turned, and no move table can do that. But its
// coordinates are sums over the cube's slots, and a turn changes only eight of the terms.
import { CORNERS, type Cubies, EDGES } from "../../cube/cubies";
import { AXIS_OF } from "../../cube/face";
import { moveThrough } from "../../cube/hold";
import { SLICE } from "../two-phase/coordinates";
import { diagonalSymmetries, type Symmetry } from "../two-phase/symmetry";
import { TURNS, turnEffects } from "../two-phase/turns";

/** Slots are numbered corners first. A slot holds a corner × 3 + its twist, or an edge × 2 + its flip. */
export const SLOTS = CORNERS.length + EDGES.length;
const FIRST_EDGE = CORNERS.length;
const CONTENTS = 24;
/** A turn moves four corners, and then four edges. */
const MOVED = 8;
export const FLIP_BITS = 11;

/** The inverse with one axis upright. */
export interface Sums {
  twist: number;
  /** The flips, and above them four bits for the slot of each of the slice's edges. */
  edges: number;
}

/** The axis that a turn is about, numbered as `diagonalSymmetries` stand them upright. */
export function axisOf(turn: number): number {
  return diagonalSymmetries().findIndex(
    ({ faces }) => AXIS_OF[moveThrough(3, faces, TURNS[turn]).face] === AXIS_OF.U,
  );
}

export function contentsOf({ corners, twists, edges, flips }: Cubies): number[] {
  return [
    ...corners.map((corner, slot) => corner * 3 + twists[slot]),
    ...edges.map((edge, slot) => edge * 2 + flips[slot]),
  ];
}

function waysOf(slot: number): number {
  return slot < FIRST_EDGE ? 3 : 2;
}

/** What a slot's content adds to its sum. In the inverse, the piece is the slot and the slot is the piece. */
function termOf(rotation: Symmetry, slot: number, content: number): number {
  const ways = waysOf(slot);
  const { slots, sides } = slot < FIRST_EDGE ? rotation.corners : rotation.edges;
  const piece = slot < FIRST_EDGE ? slot : slot - FIRST_EDGE;
  const place = Math.floor(content / ways);
  const orientation = sides[place][(sides[piece].indexOf(0) + ways - (content % ways)) % ways];
  const weight = Math.floor(ways ** (slots.length - 2 - slots[place]));
  const inSlice = slots[piece] - SLICE;
  return weight * orientation + (inSlice < 0 ? 0 : slots[place] << (FLIP_BITS + 4 * inSlice));
}

export function sumsOf(rotation: Symmetry, cubies: Cubies): Sums {
  const terms = contentsOf(cubies).map((content, slot) => termOf(rotation, slot, content));
  const sum = (some: readonly number[]): number => some.reduce((total, term) => total + term);
  return { twist: sum(terms.slice(0, FIRST_EDGE)), edges: sum(terms.slice(FIRST_EDGE)) };
}

/** Turns a cube's contents, and the sums of the two axes after the turn's own. Those of its own stay the same. */
export class SumTurner {
  /** At turn × 8 + moved piece. */
  private readonly sources: Uint8Array;
  private readonly targets: Uint8Array;
  /** At that × 24 + content: the content after the turn, and what it changes in each of the two sums. */
  private readonly turned: Uint8Array;
  private readonly changes: Int32Array;

  constructor() {
    const moves = turnEffects().flatMap((effect, turn) => {
      const rotations = [1, 2].map((offset) => diagonalSymmetries()[(axisOf(turn) + offset) % 3]);
      return contentsOf(effect).flatMap((origin, target) => {
        const ways = waysOf(target);
        const source = Math.floor(origin / ways) + (target < FIRST_EDGE ? 0 : FIRST_EDGE);
        if (source === target) return [];
        const turned = Array.from(
          { length: CONTENTS },
          (_, content) => content - (content % ways) + ((content + origin) % ways),
        );
        const changes = turned.flatMap((after, before) =>
          rotations.map((rotation) => termOf(rotation, target, after) - termOf(rotation, source, before)),
        );
        return [{ source, target, turned, changes }];
      });
    });
    this.sources = Uint8Array.from(moves, ({ source }) => source);
    this.targets = Uint8Array.from(moves, ({ target }) => target);
    this.turned = Uint8Array.from(moves.flatMap(({ turned }) => turned));
    this.changes = Int32Array.from(moves.flatMap(({ changes }) => changes));
  }

  turnContents(before: Uint8Array, turn: number, after: Uint8Array): void {
    const { sources, targets, turned } = this;
    for (let slot = 0; slot < SLOTS; slot++) after[slot] = before[slot];
    for (let move = turn * MOVED; move < (turn + 1) * MOVED; move++)
      after[targets[move]] = turned[move * CONTENTS + before[sources[move]]];
  }

  /** `offset` is 0 for the axis after the turn's own, and 1 for the last. */
  turnSums(contents: Uint8Array, turn: number, offset: number, before: Sums, after: Sums): void {
    const { sources, changes } = this;
    let { twist, edges } = before;
    for (let corner = turn * MOVED, edge = corner + 4; edge < (turn + 1) * MOVED; corner++, edge++) {
      twist += changes[(corner * CONTENTS + contents[sources[corner]]) * 2 + offset];
      edges += changes[(edge * CONTENTS + contents[sources[edge]]) * 2 + offset];
    }
    after.twist = twist;
    after.edges = edges;
  }
}
