import { ORDERS, TWISTS } from "../two-phase/coordinates";
import type { Tables } from "../two-phase/tables";
import { LONGEST_PATH } from "../two-phase/turns";

/**
 * For one axis, how many turns orient every piece and bring the slice's edges into the slice: in
 * any order with the shipped table, and each to its own place with the large one.
 *
 * A row is a class of flips and slice slots. It has a cell for each twist, and a cell has an entry
 * for each order of the slice's edges. An entry is two bits: the distance modulo 3, or `FAR`.
 */
export interface DistanceTable {
  /** At row × turns + turn: the next row and its symmetry as in `flipSliceAfter`, and above them an order map. */
  readonly links: Int32Array;
  /** At map × 24 + order: the order in the next row. */
  readonly orderMaps: Uint8Array;
  readonly twistAfter: Uint16Array;
  readonly twists: number;
  readonly orders: number;
  /** The least distance of an entry that is `FAR`. */
  readonly far: number;
  readonly entries: Uint8Array;
}

export const FAR = 3;

/** A link's low bits are its row × 16 + symmetry. */
export const MAP_SHIFT = 20;

export function rowOf(link: number): number {
  return (link >> 4) & 0xffff;
}

export function shippedTable(tables: Tables): DistanceTable {
  return {
    links: tables.flipSliceAfter,
    orderMaps: new Uint8Array(ORDERS),
    twistAfter: tables.twistAfter,
    twists: TWISTS,
    orders: 1,
    far: LONGEST_PATH,
    entries: tables.phaseOneDistances,
  };
}

/** An index runs past 2³¹, and is then a negative number with the right bits. */
export function entryAt(entries: Uint8Array, index: number): number {
  return (entries[index >>> 2] >> ((index & 3) << 1)) & 3;
}
