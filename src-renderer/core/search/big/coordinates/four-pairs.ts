import type { State } from "../../../cube/state";
import { edgesIn, type Row } from "../pieces/edges";
import { destinationsOf } from "../pieces/trait";
import { arrangementsOf } from "./arrangements";
import { type Column, Dense, type Setting } from "./coordinate";

const ORDERS = arrangementsOf(4, 4);
const numberOf = (order: readonly number[]): number =>
  ORDERS.findIndex((known) => known.every((place, at) => place === order[at]));
/** At first × 32 + second: the order that undoes the first and then does the second. */
const BETWEEN = new Uint8Array(ORDERS.length << 5).map((_, at) => {
  const [first, second] = [ORDERS[at >> 5], ORDERS[at & 31]];
  return second ? numberOf(first.map((_, place) => second[first.indexOf(place)])) : 0;
});
/** At first × 32 + second: the order that does the first and then the second. */
const CHAINED = BETWEEN.map((_, at) => BETWEEN[(BETWEEN[at & ~31] << 5) | (at & 31)]);

const SLOTS = Array.from({ length: 12 }, (_, slot) => slot);
/** The 495 ways to pick four of twelve. Those of the middle layer come first. */
const SETS = Array.from({ length: 1 << 12 }, (_, bits) => SLOTS.filter((slot) => (bits >> slot) & 1))
  .filter((set) => set.length === 4)
  .reverse();

/** Where the members of a set go, in four bits each. */
function keyOf(places: readonly number[], set: readonly number[]): number {
  return (places[set[0]] << 12) | (places[set[1]] << 8) | (places[set[2]] << 4) | places[set[3]];
}

/** For the key of any four slots: their set × 32 + the order in which they stand in it. */
function allSortings(): Uint16Array {
  const sortings = new Uint16Array(12 << 12);
  for (const [number, set] of SETS.entries())
    for (const [order, places] of ORDERS.entries()) sortings[keyOf(set, places)] = (number << 5) | order;
  return sortings;
}

/**
 * Where four edges have their pieces in two rows: a set of slots in each, and the order that leads from
 * a piece to its partner. Any four edges may be chosen. Turning needs only tables that stay in the cache.
 */
export class FourPairs extends Dense {
  readonly count = SETS.length * SETS.length * ORDERS.length;
  private readonly moveCount: number;
  private readonly sortings: Uint16Array;
  /** For each row, at set × moves + move: the sorting of the moved set. */
  private readonly moveTables: readonly Uint16Array[];

  constructor(
    { size, moves, tableFile }: Setting,
    private readonly row: Row,
    private readonly other: Row,
  ) {
    super();
    this.moveCount = moves.length;
    this.sortings = tableFile.keep(Uint16Array, allSortings);
    this.moveTables = [row, other].map(({ facelets }) =>
      tableFile.keep(Uint16Array, () => {
        const effects = moves.map((move) => destinationsOf(size, facelets, move));
        return Uint16Array.from(
          SETS.flatMap((set) => effects.map((goes) => this.sortings[keyOf(goes, set)])),
        );
      }),
    );
  }

  read(state: State): number[] {
    const { sortings } = this;
    const [slots, partners] = [this.row, this.other].map((row) => {
      const edges = edgesIn(state, row);
      return edges.map((_, edge) => edges.indexOf(edge));
    });
    return SETS.map((edges) => joined(sortings[keyOf(slots, edges)], 0, sortings[keyOf(partners, edges)]));
  }

  turn(value: number, { values, indices, moves }: Column, start: number, end: number): void {
    const { moveTables, moveCount } = this;
    const [moveTable, otherMoveTable] = [moveTables[0], moveTables[1]];
    const sets = (value / ORDERS.length) | 0;
    const order = value - sets * ORDERS.length;
    const row = ((sets / SETS.length) | 0) * moveCount;
    const otherRow = (sets % SETS.length) * moveCount;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      values[at] = indices[at] = joined(moveTable[row + move], order, otherMoveTable[otherRow + move]);
    }
  }
}

/** The value of two sets that were in `order`, and have each been sorted anew. */
function joined(sorting: number, order: number, otherSorting: number): number {
  const sets = (sorting >> 5) * SETS.length + (otherSorting >> 5);
  return sets * ORDERS.length + BETWEEN[((sorting & 31) << 5) | CHAINED[(order << 5) | (otherSorting & 31)]];
}
