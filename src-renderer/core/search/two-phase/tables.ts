import type { TableFile } from "../table-file";
import { openTableFile, type Table, writeTableFile } from "../table-file";
import { FLIPS, LAYER_ARRANGEMENTS, ORDERS, SLOT_CHOICES, SPLITS, TWISTS } from "./coordinates";
import { UPRIGHT_SYMMETRY_COUNT as SYMMETRIES } from "./symmetry";
import { PHASE_TWO_TURN_COUNT, TURN_COUNT } from "./turns";

/** How many values differ by more than a symmetry. */
const FLIP_SLICE_CLASSES = 64_430;
const LAYER_CLASSES = 2_768;

/** The closer and level turns of the 74,743 entries this near to phase one's goal are on file, in 2¹⁷ slots. */
export const MAPPED_DISTANCE = 6;
export const NEAR_GOAL_SLOT_BITS = 17;

/**
 * The file is these arrays, one after the other.
 *
 * - `…MoveTable`: at value × turns + turn, the value after the turn.
 * - `…Classes`: for each value, its class × 16 + the symmetry that makes it the class's representative.
 * - `…Images`: at value × 16 + symmetry, the value seen through the symmetry.
 * - `…PruningTable`: lower bounds for IDA*, with a row for each class and a column for each value of a second coordinate.
 */
const LAYOUT = {
  /** At last turn × 16 + symmetry: the turns worth trying next, seen through the symmetry. */
  followers: [Int32Array, (TURN_COUNT + 1) * SYMMETRIES],
  /** At turn × 16 + symmetry: the turn that looks like it through the symmetry. */
  turnOrigins: [Uint16Array, TURN_COUNT * SYMMETRIES],

  /** From a class's representative to a class × 16 + symmetry. */
  flipSliceMoveTable: [Int32Array, FLIP_SLICE_CLASSES * TURN_COUNT],
  twistMoveTable: [Uint16Array, TWISTS * TURN_COUNT],
  cornerPlacementMoveTable: [Uint16Array, SPLITS * ORDERS * TURN_COUNT],
  edgePlacementMoveTable: [Uint16Array, SLOT_CHOICES * ORDERS * TURN_COUNT],
  cornersMoveTable: [Uint16Array, LAYER_ARRANGEMENTS * PHASE_TWO_TURN_COUNT],
  edgesMoveTable: [Uint16Array, LAYER_ARRANGEMENTS * PHASE_TWO_TURN_COUNT],
  sliceOrderMoveTable: [Uint16Array, ORDERS * PHASE_TWO_TURN_COUNT],

  flipSliceClasses: [Int32Array, SLOT_CHOICES * FLIPS],
  cornerClasses: [Uint16Array, LAYER_ARRANGEMENTS],
  edgeClasses: [Uint16Array, LAYER_ARRANGEMENTS],

  symmetryImages: [Uint16Array, SYMMETRIES * SYMMETRIES],
  twistImages: [Uint16Array, TWISTS * SYMMETRIES],
  sliceOrderImages: [Uint16Array, ORDERS * SYMMETRIES],
  edgeSplitImages: [Uint16Array, SPLITS * ORDERS * SYMMETRIES],
  cornerSplitImages: [Uint16Array, SPLITS * ORDERS * SYMMETRIES],

  /** Flip and slice slots × twist: the exact length of phase one, modulo 3, in two bits. */
  phaseOnePruningTable: [Uint8Array, Math.ceil((FLIP_SLICE_CLASSES * TWISTS) / 4)],
  /** A hash table with three words to a slot; see move-pruner.ts. */
  nearGoal: [Int32Array, 3 << NEAR_GOAL_SLOT_BITS],
  /** Corners × slice order, in four bits: small enough to stay in the processor's cache. */
  roughPruningTable: [Uint8Array, (LAYER_CLASSES * ORDERS) / 2],
  /** Corners × the edges' split and slice order, in four bits. */
  cornerPruningTable: [Uint8Array, (LAYER_CLASSES * SPLITS * ORDERS) / 2],
  /** Edges × the corners' split and slice order, in four bits. */
  edgePruningTable: [Uint8Array, (LAYER_CLASSES * SPLITS * ORDERS) / 2],
} as const;

export type Tables = { readonly [Name in keyof typeof LAYOUT]: (typeof LAYOUT)[Name][0]["prototype"] };

function filled(kind: new (length: number) => Table, content: ArrayLike<number>): Table {
  const table = new kind(content.length);
  table.set(content);
  return table;
}

function tablesIn(file: TableFile, contentOf: (name: keyof Tables) => ArrayLike<number>): Tables {
  const tables = Object.entries(LAYOUT).map(([name, [kind, length]]) => {
    const table = file.keep<Table>(kind, () => filled(kind, contentOf(name as keyof Tables)));
    if (table.length !== length) throw new Error(`Table ${name} has ${table.length} entries, not ${length}.`);
    return [name, table];
  });
  return Object.fromEntries(tables);
}

/** Views the file's bytes in place; nothing is copied. */
export function openTables(bytes: ArrayBuffer): Tables {
  return openTableFile(bytes, (file) => tablesIn(file, () => []));
}

/** The bytes that `openTables` reads. */
export function packTables(
  fingerprint: Uint8Array,
  contents: Readonly<Record<keyof Tables, ArrayLike<number>>>,
): ArrayBuffer {
  return writeTableFile(fingerprint, (file) => tablesIn(file, (name) => contents[name]));
}

/** Reads a table that has an entry for each value and symmetry. A class above the symmetry's bits is ignored. */
export function imageOf(images: Uint16Array, value: number, symmetry: number): number {
  return images[(value << 4) | (symmetry & 15)];
}

/** A pruning table's entry for a row's class and symmetry, and a column as the cube has it. */
export function entryOf(
  classAndSymmetry: number,
  column: number,
  images: Uint16Array,
  columns: number,
): number {
  return (classAndSymmetry >> 4) * columns + imageOf(images, column, classAndSymmetry);
}
