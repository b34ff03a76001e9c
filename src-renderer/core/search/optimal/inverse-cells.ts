import { FLIPS, ORDERS } from "../two-phase/coordinates";
import { imageOf, type Tables } from "../two-phase/tables";
import { TURN_COUNT } from "../two-phase/turns";
import { looksExact } from "./exact-cells";
import { FLIP_BITS, type Sums } from "./inverse-sums";
import type { InverseTables } from "./inverse-tables";
import { CELL_WORDS, FAR, type PruningTable, wordsOf } from "./pruning-table";

/** Where the inverse is in the large table, with one axis upright. */
export class InverseStop implements Sums {
  twist = 0;
  edges = 0;
  /** The slice's placement is `slots` × 24 + `order`. */
  slots = 0;
  order = 0;
  /** Where `seenOrders` has the orders as the cell has them. */
  map = 0;
  /** The first word of the cell. */
  word = 0;
  /** 1 if the cell's remainders are known to be those of the two distances before `FAR`. */
  exact = 0;

  copy(other: InverseStop): void {
    this.twist = other.twist;
    this.edges = other.edges;
    this.slots = other.slots;
    this.order = other.order;
    this.map = other.map;
    this.word = other.word;
    this.exact = other.exact;
  }
}

/** Reads the inverse's distances from the large table. */
export class InverseCells {
  private readonly words: Uint16Array;
  /** At exact × 4 + entry: a lower bound. */
  private readonly bounds = new Uint8Array(8);
  /** For each stop in hand. */
  private readonly indices: Int32Array;
  private readonly firstWords: Int32Array;

  constructor(
    private readonly tables: Tables,
    private readonly table: PruningTable,
    private readonly small: InverseTables,
    mostStops: number,
  ) {
    this.words = wordsOf(table);
    this.indices = new Int32Array(mostStops);
    this.firstWords = new Int32Array(mostStops);
    const { far } = table;
    this.bounds[FAR] = far;
    this.bounds[4 + FAR] = far;
    for (const distance of [far - 2, far - 1]) this.bounds[4 + (distance % 3)] = distance;
  }

  /** Finds the cells of stops that have their sums. Each wait for memory has a loop of its own. */
  locate(stops: readonly InverseStop[], count: number): void {
    const { words, indices, firstWords } = this;
    const { placements, maps, doubtfulRows } = this.small;
    const { flipSliceClasses, twistImages } = this.tables;
    const { twists, far } = this.table;
    for (let index = 0; index < count; index++) {
      const stop = stops[index];
      const placement = placements[stop.edges >> FLIP_BITS];
      stop.slots = (placement / ORDERS) | 0;
      stop.order = placement - stop.slots * ORDERS;
      indices[index] = stop.slots * FLIPS + (stop.edges & (FLIPS - 1));
    }
    for (let index = 0; index < count; index++) indices[index] = flipSliceClasses[indices[index]];
    for (let index = 0; index < count; index++) {
      const stop = stops[index];
      const found = indices[index];
      const twist = twists === 1 ? 0 : imageOf(twistImages, stop.twist, found);
      stop.map = maps[(stop.slots << 4) | (found & 15)] * ORDERS;
      stop.exact = 1 - doubtfulRows[found >> 4];
      stop.word = ((found >> 4) * twists + twist) * CELL_WORDS;
      indices[index] = stop.word;
    }
    for (let index = 0; index < count; index++) firstWords[index] = words[indices[index]];
    for (let index = 0; index < count; index++) {
      const word = indices[index];
      stops[index].exact &= looksExact(firstWords[index], words[word + 1], words[word + 2], far);
    }
  }

  /** The inverse needs at least this many turns on the stop's axis. */
  boundAt(stop: InverseStop): number {
    return this.boundOfOrder(stop, stop.order);
  }

  /** The same after a half turn of the cube, which leaves the inverse in its cell. */
  boundAfter(stop: InverseStop, axis: number, halfTurn: number): number {
    const { halfTurnOrders } = this.small;
    return this.boundOfOrder(stop, halfTurnOrders[(axis * TURN_COUNT + halfTurn) * ORDERS + stop.order]);
  }

  private boundOfOrder({ map, word, exact }: InverseStop, order: number): number {
    const seen = this.small.seenOrders[map + order];
    return this.bounds[(exact << 2) | ((this.words[word + (seen >> 3)] >> ((seen & 7) << 1)) & 3)];
  }
}
