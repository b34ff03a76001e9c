import { FLIPS, LAYER_ARRANGEMENTS, ORDERS, SLOT_CHOICES, SPLITS, TWISTS } from "./coordinates";
import { UPRIGHT_SYMMETRY_COUNT as SYMMETRIES } from "./symmetry";
import { PHASE_TWO_TURN_COUNT, TURN_COUNT } from "./turns";

/** Raise it whenever a table changes its meaning. */
export const TABLES_VERSION = 2;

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
  version: [Uint32Array, 1],
  /** Left for the build to note what it made the file from. */
  fingerprint: [Uint8Array, 32],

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

/** Padded, since a typed array must start on a multiple of its element's size. */
function bytesOf([kind, length]: (typeof LAYOUT)[keyof Tables]): number {
  return Math.ceil((kind.BYTES_PER_ELEMENT * length) / 4) * 4;
}

function fileSize(): number {
  return Object.values(LAYOUT).reduce((total, section) => total + bytesOf(section), 0);
}

function viewsOf(bytes: ArrayBuffer): Tables {
  let offset = 0;
  const views = Object.entries(LAYOUT).map(([name, section]) => {
    const [kind, length] = section;
    const view = new kind(bytes, offset, length);
    offset += bytesOf(section);
    return [name, view];
  });
  return Object.fromEntries(views);
}

/** Views the file's bytes in place; nothing is copied. */
export function openTables(bytes: ArrayBuffer): Tables {
  const remedy = "Run `npm run build` to make them anew.";
  if (bytes.byteLength !== fileSize())
    throw new Error(`The solver's tables have ${bytes.byteLength} bytes, not ${fileSize()}. ${remedy}`);
  const tables = viewsOf(bytes);
  if (tables.version[0] !== TABLES_VERSION)
    throw new Error(`The solver's tables are version ${tables.version[0]}, not ${TABLES_VERSION}. ${remedy}`);
  return tables;
}

/** The bytes that `openTables` reads. */
export function packTables(contents: Readonly<Record<keyof Tables, ArrayLike<number>>>): ArrayBuffer {
  const bytes = new ArrayBuffer(fileSize());
  for (const [name, view] of Object.entries(viewsOf(bytes))) {
    const content = contents[name as keyof Tables];
    if (content.length !== view.length)
      throw new Error(`Table ${name} has ${content.length} entries, not ${view.length}.`);
    view.set(content);
  }
  return bytes;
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
