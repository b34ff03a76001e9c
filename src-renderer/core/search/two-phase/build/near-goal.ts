import { homeSlot, nextSlot, SLOT_WORDS } from "../move-pruner";
import { entryOf, MAPPED_DISTANCE, NEAR_GOAL_SLOT_BITS } from "../tables";
import { TURN_COUNT, type TurnSet, turnsWhere } from "../turns";
import type { Columns, Rows } from "./classes";

const EMPTY = -1;

/** A hash table of the closer and level turns of every entry near phase one's goal. */
export function nearGoalTableOf(rows: Rows, columns: Columns, distances: Uint8Array): Int32Array {
  const turnsTo = (entry: number, distance: number): TurnSet => {
    const [row, column] = [Math.floor(entry / columns.count), entry % columns.count];
    return turnsWhere((turn) => {
      const [nextRow, nextColumn] = [
        rows.moveTable[row * TURN_COUNT + turn],
        columns.moveTable[column * TURN_COUNT + turn],
      ];
      return distances[entryOf(nextRow, nextColumn, columns.images, columns.count)] === distance;
    });
  };

  const nearGoal = new Int32Array(SLOT_WORDS << NEAR_GOAL_SLOT_BITS).fill(EMPTY);
  // The nearest entries are the most visited, so they get the first choice of slot.
  for (let distance = 0; distance <= MAPPED_DISTANCE; distance++) {
    for (
      let entry = distances.indexOf(distance);
      entry >= 0;
      entry = distances.indexOf(distance, entry + 1)
    ) {
      let slot = homeSlot(entry);
      while (nearGoal[slot * SLOT_WORDS] !== EMPTY) slot = nextSlot(slot);
      nearGoal.set([entry, turnsTo(entry, distance - 1), turnsTo(entry, distance)], slot * SLOT_WORDS);
    }
  }
  return nearGoal;
}
