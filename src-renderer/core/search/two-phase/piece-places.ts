import { CORNERS, type Cubies, EDGES } from "../../cube/cubies";
import { BOTTOM, FLIPS, ORDERS, orderRank, SLICE, TOP } from "./coordinates";
import type { Placements } from "./phase-two-coordinates";
import { turnEffects } from "./turns";

/** Pieces are numbered corners first. */
const FIRST_EDGE = CORNERS.length;
const PIECES = FIRST_EDGE + EDGES.length;

/** What a piece in each slot adds to `TWIST` or to the flips' rank. The last slot adds nothing. */
const TWIST_WEIGHTS = Int32Array.of(729, 243, 81, 27, 9, 3, 1, 0);
const FLIP_WEIGHTS = Int32Array.of(1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1, 0);

/** A four's order depends on how its six pairs compare, a bit for each. */
function comparisons(a: number, b: number, c: number, d: number): number {
  return +(a > b) | (+(a > c) << 1) | (+(a > d) << 2) | (+(b > c) << 3) | (+(b > d) << 4) | (+(c > d) << 5);
}

function ordersByComparisons(): Uint8Array {
  const orders = new Uint8Array(1 << 6);
  for (let digits = 0; digits < 1 << 8; digits++) {
    const slots = [0, 2, 4, 6].map((shift) => (digits >> shift) & 3);
    const pieces = slots.map((_, slot) => slots.indexOf(slot));
    if (!pieces.includes(-1)) orders[comparisons(slots[0], slots[1], slots[2], slots[3])] = orderRank(pieces);
  }
  return orders;
}

/** Sets of four slots, a bit for each, rank as their numbers do. */
function ranksOfSlots(): Uint16Array {
  const bits = new Uint8Array(1 << EDGES.length);
  const ranks = new Uint16Array(bits.length);
  for (let slots = 1, rank = 0; slots < bits.length; slots++) {
    bits[slots] = bits[slots >> 1] + (slots & 1);
    if (bits[slots] === 4) ranks[slots] = rank++;
  }
  return ranks;
}

const ORDER_OF = ordersByComparisons();
const RANK_OF = ranksOfSlots();

/**
 * Where each piece lies, and how it is turned. No table can put a turn before a scramble, since that
 * renames the pieces; this does it, and reads the coordinates off, without making any object.
 */
export class PiecePlaces {
  private readonly slots = new Uint8Array(PIECES);
  private readonly orientations = new Uint8Array(PIECES);

  set({ corners, twists, edges, flips }: Cubies): void {
    corners.forEach((piece, slot) => {
      this.slots[piece] = slot;
      this.orientations[piece] = twists[slot];
    });
    edges.forEach((piece, slot) => {
      this.slots[FIRST_EDGE + piece] = slot;
      this.orientations[FIRST_EDGE + piece] = flips[slot];
    });
  }

  /** Becomes the cube that `turn`, and then the scramble of `later`, would make. */
  setBefore(turn: number, later: PiecePlaces): void {
    const { corners, twists, edges, flips } = turnEffects()[turn];
    const { slots, orientations } = this;
    for (let piece = 0; piece < FIRST_EDGE; piece++) {
      slots[corners[piece]] = later.slots[piece];
      orientations[corners[piece]] = (later.orientations[piece] + twists[piece]) % 3;
    }
    for (let edge = 0; edge < PIECES - FIRST_EDGE; edge++) {
      slots[FIRST_EDGE + edges[edge]] = later.slots[FIRST_EDGE + edge];
      orientations[FIRST_EDGE + edges[edge]] = later.orientations[FIRST_EDGE + edge] ^ flips[edge];
    }
  }

  twist(): number {
    let rank = 0;
    for (let piece = 0; piece < FIRST_EDGE; piece++)
      rank += TWIST_WEIGHTS[this.slots[piece]] * this.orientations[piece];
    return rank;
  }

  flipSlice(): number {
    let rank = this.slotsOf(FIRST_EDGE + SLICE) * FLIPS;
    for (let piece = FIRST_EDGE; piece < PIECES; piece++)
      rank += FLIP_WEIGHTS[this.slots[piece]] * this.orientations[piece];
    return rank;
  }

  placements(): Placements {
    return [
      this.placementOf(TOP),
      this.placementOf(BOTTOM),
      this.placementOf(FIRST_EDGE + TOP),
      this.placementOf(FIRST_EDGE + BOTTOM),
      this.slicePlacement(),
    ];
  }

  slicePlacement(): number {
    return this.placementOf(FIRST_EDGE + SLICE);
  }

  private slotsOf(four: number): number {
    const { slots } = this;
    return RANK_OF[
      (1 << slots[four]) | (1 << slots[four + 1]) | (1 << slots[four + 2]) | (1 << slots[four + 3])
    ];
  }

  private placementOf(four: number): number {
    const { slots } = this;
    const order = ORDER_OF[comparisons(slots[four], slots[four + 1], slots[four + 2], slots[four + 3])];
    return this.slotsOf(four) * ORDERS + order;
  }
}
