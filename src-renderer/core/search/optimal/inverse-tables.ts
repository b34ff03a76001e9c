import { compose, EDGES, SOLVED_CUBIES } from "../../cube/cubies";
import { ORDERS, placementOf, SLICE, SLICE_ORDER } from "../two-phase/coordinates";
import { conjugate, diagonalSymmetries } from "../two-phase/symmetry";
import type { Tables } from "../two-phase/tables";
import { TURN_COUNT, turnEffects } from "../two-phase/turns";
import { doubtfulRows } from "./exact-cells";
import { SumTurner } from "./inverse-sums";
import type { PruningTable } from "./pruning-table";

/** The small tables that the inverse needs besides the large one. */
export interface InverseTables {
  readonly turner: SumTurner;
  /** At the slice's part of `Sums.edges`: its placement. */
  readonly placements: Uint16Array;
  /** At (axis × turns + half turn) × 24 + order: the order once that turn is put before the cube. */
  readonly halfTurnOrders: Uint8Array;
  /** With `seenOrders`, this is `orderImages` in a size for the processor's cache. At slots × 16 + symmetry: a map. */
  readonly maps: Uint8Array;
  /** At map × 24 + order. */
  readonly seenOrders: Uint8Array;
  readonly doubtfulRows: Uint8Array;
}

/** Every way to put the slice's edges in these slots: the slot of each, and the edges slot by slot. */
function slicesIn(slots: readonly number[]): { slots: number[]; edges: number[] }[] {
  const choices = (count: number): number[][] =>
    count === 0
      ? [[]]
      : choices(count - 1).flatMap((taken) =>
          slots.filter((slot) => !taken.includes(slot)).map((slot) => [...taken, slot]),
        );
  return choices(4).map((chosen) => ({
    slots: chosen,
    edges: EDGES.map((_, slot) => (chosen.includes(slot) ? SLICE + chosen.indexOf(slot) : 0)),
  }));
}

function placementsBySlots(): Uint16Array {
  const placements = new Uint16Array(1 << 16);
  for (const { slots, edges } of slicesIn(SOLVED_CUBIES.edges))
    placements[slots.reduceRight((bits, slot) => (bits << 4) | slot)] = placementOf(edges, SLICE);
  return placements;
}

function ordersAfterHalfTurns(): Uint8Array {
  const orders = new Uint8Array(3 * TURN_COUNT * ORDERS);
  const cubes = slicesIn(SOLVED_CUBIES.edges.slice(SLICE)).map(({ edges }) => ({ ...SOLVED_CUBIES, edges }));
  diagonalSymmetries()
    .flatMap((rotation) => turnEffects().map((effect) => conjugate(effect, rotation)))
    .forEach((effect, index) => {
      for (const cube of cubes)
        orders[index * ORDERS + SLICE_ORDER.of(cube)] = SLICE_ORDER.of(compose(effect, cube));
    });
  return orders;
}

function orderMapsOf({ orderImages }: PruningTable): Pick<InverseTables, "maps" | "seenOrders"> {
  const mapsByContent = new Map<string, number>();
  const seenOrders: number[] = [];
  const maps = Uint8Array.from({ length: orderImages.length / ORDERS }, (_, key) => {
    const orders = Array.from(
      { length: ORDERS },
      (_, order) => orderImages[(((key >> 4) * ORDERS + order) << 4) | (key & 15)],
    );
    const content = String.fromCharCode(...orders);
    if (!mapsByContent.has(content)) mapsByContent.set(content, seenOrders.push(...orders) / ORDERS - 1);
    return mapsByContent.get(content) ?? 0;
  });
  return { maps, seenOrders: Uint8Array.from(seenOrders) };
}

/** By `far`, which tells the table's designs apart. */
const made = new Map<number, InverseTables>();

export function inverseTablesOf(tables: Tables, table: PruningTable): InverseTables {
  const inverseTables = made.get(table.far) ?? {
    turner: new SumTurner(),
    placements: placementsBySlots(),
    halfTurnOrders: ordersAfterHalfTurns(),
    ...orderMapsOf(table),
    doubtfulRows: doubtfulRows(tables, table),
  };
  made.set(table.far, inverseTables);
  return inverseTables;
}
