import { ORDERS } from "../two-phase/coordinates";
import { imageOf, type Tables } from "../two-phase/tables";
import { firstTurn, TURN_COUNT } from "../two-phase/turns";
import { ROWS } from "./large-table";
import { CELL_WORDS, LOW_BITS, MAP_SHIFT, type PruningTable, rowOf, wordsOf } from "./pruning-table";

// A set of a word's eight entries is a byte.

/** The entries whose two bits are both set. Those of the high byte land in the odd bits. */
function fullEntries(word: number): number {
  const full = word & (word >> 1) & LOW_BITS;
  return (full | (full >> 7)) & 255;
}

/** The low bit of each entry of a set. */
function lowBitsOf(set: number): number {
  return (set & 0x55) | ((set & 0xaa) << 7);
}

/** An order's bit in a set of a cell's entries. */
function bitOf(order: number): number {
  return fullEntries(3 << ((order & 7) << 1)) << (order & ~7);
}

/** At (map × 3 + word) × 256 + set: the orders that the map takes into that set of the next cell. */
function orderSourcesOf({ orderMaps }: PruningTable): Int32Array {
  const sources = new Int32Array((orderMaps.length / ORDERS) * CELL_WORDS * 256);
  orderMaps.forEach((next, index) => {
    const start = (Math.floor(index / ORDERS) * CELL_WORDS + (next >> 3)) * 256;
    const nextBit = bitOf(next & 7);
    for (let set = 0; set < 256; set++) if (set & nextBit) sources[start + set] |= bitOf(index % ORDERS);
  });
  return sources;
}

/** At (turn × 16 + symmetry) × twists + twist: the twist that they take to that one. */
function twistSourcesOf({ twistImages }: Tables, { twistMoveTable, twists }: PruningTable): Uint16Array {
  const sources = new Uint16Array((TURN_COUNT << 4) * twists);
  for (let key = 0; key < TURN_COUNT << 4; key++) {
    for (let twist = 0; twist < twists; twist++)
      sources[key * twists + imageOf(twistImages, twistMoveTable[twist * TURN_COUNT + (key >> 4)], key)] =
        twist;
  }
  return sources;
}

/** A bit for each cell that has an entry nearer than `FAR`; each row starts a word. At first all are clear. */
export function blankMarks(twists: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(ROWS * Math.ceil(twists / 32) * 4));
}

/** Leaves only the goal known. */
export function startFlood({ entries }: PruningTable, marks: Int32Array): void {
  entries.fill(255);
  entries[0] = 255 << 2;
  marks[0] = 1;
}

/** Marks the cells of a table that was saved half made. */
export function resumeFlood(marks: Int32Array, twists: number): void {
  const perRow = marks.length / ROWS;
  marks.fill(-1);
  for (let last = perRow - 1; last < marks.length; last += perRow)
    marks[last] = -1 >>> (perRow * 32 - twists);
}

/**
 * A breadth-first search that takes a cell's 24 entries in one step. A turn takes a whole row into one
 * other row, so all that it reads stays in the processor's cache. It writes only to the row in hand,
 * and never the remainder that it looks for, so threads can fill different rows at once.
 */
export class Flood {
  private readonly words: Uint16Array;
  private readonly orderSources: Int32Array;
  private readonly twistSources: Uint16Array;
  private readonly marksPerRow: number;
  /** For each cell of the row in hand, the entries that have a neighbour at the distance before. */
  private readonly reached: Int32Array;

  constructor(
    tables: Tables,
    private readonly table: PruningTable,
    private readonly marks: Int32Array,
  ) {
    this.words = wordsOf(table);
    this.orderSources = orderSourcesOf(table);
    this.twistSources = twistSourcesOf(tables, table);
    this.marksPerRow = marks.length / ROWS;
    this.reached = new Int32Array(table.twists);
  }

  /** Finds a row's entries at `distance`. Every row must have all its nearer ones. */
  fill(row: number, distance: number): void {
    const toFull = (3 - ((distance - 1) % 3)) * LOW_BITS;
    for (let turn = 0; turn < TURN_COUNT; turn++)
      this.gather(this.table.links[row * TURN_COUNT + turn], turn, toFull);
    this.record(row, 3 - (distance % 3));
  }

  /** An exclusive or with `toFull` sets both bits of the entries that are looked for. */
  private gather(link: number, turn: number, toFull: number): void {
    const { words, marks, marksPerRow, orderSources, twistSources, reached } = this;
    const row = rowOf(link);
    const firstCell = row * reached.length;
    const firstTwist = ((turn << 4) | (link & 15)) * reached.length;
    const firstSet = (link >> MAP_SHIFT) * CELL_WORDS * 256;
    for (let group = 0; group < marksPerRow; group++) {
      for (let rest = marks[row * marksPerRow + group]; rest !== 0; rest &= rest - 1) {
        const twist = group * 32 + firstTurn(rest);
        const word = (firstCell + twist) * CELL_WORDS;
        reached[twistSources[firstTwist + twist]] |=
          orderSources[firstSet + fullEntries(words[word] ^ toFull)] |
          orderSources[firstSet + 256 + fullEntries(words[word + 1] ^ toFull)] |
          orderSources[firstSet + 512 + fullEntries(words[word + 2] ^ toFull)];
      }
    }
  }

  /** Taking `drop` from `FAR` leaves the new remainder. */
  private record(row: number, drop: number): void {
    const { words, marks, reached } = this;
    for (let twist = 0; twist < reached.length; twist++) {
      const orders = reached[twist];
      if (orders === 0) continue;
      reached[twist] = 0;
      marks[row * this.marksPerRow + (twist >> 5)] |= 1 << twist;
      for (let part = 0; part < CELL_WORDS; part++) {
        const word = (row * reached.length + twist) * CELL_WORDS + part;
        words[word] -= drop * lowBitsOf((orders >> (part * 8)) & fullEntries(words[word]));
      }
    }
  }
}
