import type { State } from "../../../cube/state";
import { edgesIn, type Row } from "../pieces/edges";
import { destinationsOf } from "../pieces/trait";
import { ARRANGEMENTS, arrangementsOf, rankOfFour } from "./arrangements";
import { type Column, Dense, type Setting } from "./coordinate";

const ORDERS = arrangementsOf(4, 4);
/** The 495 ways to pick four of twelve. Those of the middle layer come first. */
const SETS = Array.from({ length: 1 << 12 }, (_, bits) =>
  Array.from({ length: 12 }, (_, slot) => slot).filter((slot) => (bits >> slot) & 1),
)
  .filter((set) => set.length === 4)
  .reverse();

/**
 * Where four edges have their pieces in two rows: a set of slots in the one, and in that set's
 * order their partners' slots in the other. Any four edges may be chosen.
 */
export class FourPairs extends Dense {
  readonly count = SETS.length * ARRANGEMENTS;
  private readonly moveCount: number;
  /** For an arrangement: its set × 32 + the order that sorts it. */
  private readonly sortings: Uint16Array;
  /** At order × arrangements + arrangement: the same slots in that order. */
  private readonly reordered: Uint16Array;
  /** At set × moves + move: the sorting of the moved set. */
  private readonly setMoveTable: Uint16Array;
  private readonly partnersMoveTable: Uint16Array;

  constructor(
    { size, moves, tableFile }: Setting,
    private readonly row: Row,
    private readonly other: Row,
  ) {
    super();
    this.moveCount = moves.length;
    const table = (entries: (all: number[][]) => number[]): Uint16Array =>
      tableFile.keep(Uint16Array, () => Uint16Array.from(entries(arrangementsOf(4, 12))));
    const turned = (arrangements: number[][], { facelets }: Row): number[] => {
      const effects = moves.map((move) => destinationsOf(size, facelets, move));
      return arrangements.flatMap((slots) => effects.map((goes) => rankOfFour(slots.map((at) => goes[at]))));
    };
    this.sortings = table((all) => all.map(sortingOf));
    this.reordered = table((all) =>
      ORDERS.flatMap((order) => all.map((slots) => rankOfFour(order.map((place) => slots[place])))),
    );
    this.setMoveTable = table(() => turned(SETS, row).map((rank) => this.sortings[rank]));
    this.partnersMoveTable = table((all) => turned(all, other));
  }

  read(state: State): number[] {
    const [slots, partners] = [this.row, this.other].map((row) => {
      const edges = edgesIn(state, row);
      return edges.map((_, edge) => edges.indexOf(edge));
    });
    const rankIn = (places: number[], [a, b, c, d]: number[]): number =>
      rankOfFour([places[a], places[b], places[c], places[d]]);
    return SETS.map((edges) => this.join(this.sortings[rankIn(slots, edges)], rankIn(partners, edges)));
  }

  turn(value: number, { values, indices, moves }: Column, start: number, end: number): void {
    const { setMoveTable, partnersMoveTable, moveCount } = this;
    const setRow = ((value / ARRANGEMENTS) | 0) * moveCount;
    const partnersRow = (value % ARRANGEMENTS) * moveCount;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      values[at] = indices[at] = this.join(
        setMoveTable[setRow + move],
        partnersMoveTable[partnersRow + move],
      );
    }
  }

  private join(sorting: number, partners: number): number {
    return (sorting >> 5) * ARRANGEMENTS + this.reordered[(sorting & 31) * ARRANGEMENTS + partners];
  }
}

function sortingOf(slots: readonly number[]): number {
  const set = SETS.findIndex((members) => members.every((slot) => slots.includes(slot)));
  const order = ORDERS.findIndex((places) => places.every((place, rank) => slots[place] === SETS[set][rank]));
  return (set << 5) | order;
}
