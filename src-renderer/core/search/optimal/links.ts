import { columnsOf } from "../two-phase/build/classes";
import { EDGE_PLACEMENT, FLIPS, ORDERS, SLOT_CHOICES } from "../two-phase/coordinates";
import { imageOf, type Tables } from "../two-phase/tables";
import { TURN_COUNT, TURNS } from "../two-phase/turns";
import { MAP_SHIFT, type PruningTable } from "./pruning-table";

/** Fills in all of a large table but its entries. A turn reorders the slice's edges alike in a whole row. */
export function writeLinks(tables: Tables, { links, orderMaps, orderImages }: PruningTable): void {
  const { moveTable, images } = columnsOf(EDGE_PLACEMENT, TURNS);
  orderImages.set(images.map((placement) => placement % ORDERS));
  const mapsByContent = new Map<string, number>();
  const mapFor = (slots: number, turn: number, symmetry: number): number => {
    const orders = Array.from(
      { length: ORDERS },
      (_, order) =>
        imageOf(images, moveTable[(slots * ORDERS + order) * TURN_COUNT + turn], symmetry) % ORDERS,
    );
    const content = String.fromCharCode(...orders);
    const map = mapsByContent.get(content) ?? mapsByContent.size;
    mapsByContent.set(content, map);
    orderMaps.set(orders, map * ORDERS);
    return map;
  };

  const known = new Int16Array((SLOT_CHOICES * TURN_COUNT) << 4).fill(-1);
  tables.flipSliceClasses.forEach((found, flipSlice) => {
    const isRepresentative = (found & 15) === 0;
    if (!isRepresentative) return;
    const slots = Math.floor(flipSlice / FLIPS);
    for (let turn = 0; turn < TURN_COUNT; turn++) {
      const index = (found >> 4) * TURN_COUNT + turn;
      const next = tables.flipSliceMoveTable[index];
      const key = ((slots * TURN_COUNT + turn) << 4) | (next & 15);
      if (known[key] < 0) known[key] = mapFor(slots, turn, next & 15);
      links[index] = next | (known[key] << MAP_SHIFT);
    }
  });
}
