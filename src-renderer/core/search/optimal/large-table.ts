import { ORDERS, SLOT_CHOICES, TWISTS } from "../two-phase/coordinates";
import { UPRIGHT_SYMMETRY_COUNT } from "../two-phase/symmetry";
import type { Tables } from "../two-phase/tables";
import { TURN_COUNT } from "../two-phase/turns";
import type { PruningTable } from "./pruning-table";

export interface LargeTableDesign {
  readonly twists: number;
  readonly far: number;
}

/** Nearly half of its entries are 11 turns or more from the goal. */
export const FULL_SIZE: LargeTableDesign = { twists: TWISTS, far: 11 };
/** For tests: the same table, blind to the corners. It takes 5 MB and a second. */
export const STAND_IN: LargeTableDesign = { twists: 1, far: 8 };

export const ROWS = 64_430;
/** More than there are. */
const MOST_ORDER_MAPS = 256;

const MAPS_START = ROWS * TURN_COUNT * Int32Array.BYTES_PER_ELEMENT;
const IMAGES_START = MAPS_START + MOST_ORDER_MAPS * ORDERS;
const ENTRIES_START = IMAGES_START + SLOT_CHOICES * ORDERS * UPRIGHT_SYMMETRY_COUNT;

export function largeTableBytes({ twists }: LargeTableDesign): number {
  return ENTRIES_START + (ROWS * twists * ORDERS) / 4;
}

/** The large table as it passes between threads and files: the arrays of a `PruningTable`, end to end. */
export interface LargeTable {
  readonly design: LargeTableDesign;
  readonly bytes: SharedArrayBuffer;
}

export function blankLargeTable(design: LargeTableDesign): LargeTable {
  return { design, bytes: new SharedArrayBuffer(largeTableBytes(design)) };
}

/** Views the bytes in place. */
export function openLargeTable(tables: Tables, { design, bytes }: LargeTable): PruningTable {
  return {
    links: new Int32Array(bytes, 0, ROWS * TURN_COUNT),
    orderMaps: new Uint8Array(bytes, MAPS_START, MOST_ORDER_MAPS * ORDERS),
    orderImages: new Uint8Array(bytes, IMAGES_START, ENTRIES_START - IMAGES_START),
    twistMoveTable: design.twists === TWISTS ? tables.twistMoveTable : new Uint16Array(TURN_COUNT),
    twists: design.twists,
    orders: ORDERS,
    far: design.far,
    entries: new Uint8Array(bytes, ENTRIES_START),
  };
}
