import { ORDERS, TWISTS } from "../two-phase/coordinates";
import type { Tables } from "../two-phase/tables";

/**
 * For one axis, how many turns orient every piece and bring the slice's edges into the slice: in
 * any order with the shipped table, and each to its own place with the large one.
 *
 * A row is a class of flips and slice slots. It has a cell for each twist, and a cell has an entry
 * for each order of the slice's edges. An entry is two bits: the distance modulo 3, or `FAR`.
 */
export interface PruningTable {
  /** At row × turns + turn: the next row and its symmetry as in `flipSliceMoveTable`, and above them an order map. */
  readonly links: Int32Array;
  /** At map × 24 + order: the order in the next row. */
  readonly orderMaps: Uint8Array;
  /** At the slice's placement × 16 + symmetry: its order, seen through the symmetry. Only where `FAR` occurs. */
  readonly orderImages: Uint8Array;
  readonly twistMoveTable: Uint16Array;
  readonly twists: number;
  readonly orders: number;
  /** The least distance of an entry that is `FAR`. */
  readonly far: number;
  readonly entries: Uint8Array;
}

export const FAR = 3;
/** `far` in a table that has every distance. */
export const NEVER_FAR = -1;

/** A link's low bits are its row × 16 + symmetry. */
export const MAP_SHIFT = 20;

export function rowOf(link: number): number {
  return (link >> 4) & 0xffff;
}

/** A cell's 24 entries are three 16-bit words. */
export const CELL_WORDS = 3;
/** The low bit of each of a word's entries. */
export const LOW_BITS = 0x5555;

export function wordsOf({ entries }: PruningTable): Uint16Array {
  return new Uint16Array(entries.buffer, entries.byteOffset, entries.length / 2);
}

export function shippedTable(tables: Tables): PruningTable {
  return {
    links: tables.flipSliceMoveTable,
    orderMaps: new Uint8Array(ORDERS),
    orderImages: new Uint8Array(),
    twistMoveTable: tables.twistMoveTable,
    twists: TWISTS,
    orders: 1,
    far: NEVER_FAR,
    entries: tables.phaseOnePruningTable,
  };
}

/** An index runs past 2³¹, and is then a negative number with the right bits. */
export function indexIn({ twists, orders }: PruningTable, row: number, twist: number, order: number): number {
  return (Math.imul(row * twists + twist, orders) + order) | 0;
}

export function entryAt(entries: Uint8Array, index: number): number {
  return (entries[index >>> 2] >> ((index & 3) << 1)) & 3;
}
