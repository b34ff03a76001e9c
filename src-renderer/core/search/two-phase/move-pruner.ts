import { TWISTS } from "./coordinates";
import { entryOf, MAPPED_DISTANCE, NEAR_GOAL_SLOT_BITS, type Tables } from "./tables";
import { firstTurn, TURN_COUNT, type TurnSet } from "./turns";

// A turn changes phase one's distance by one at most: it leads closer, stays level or leads farther.
// An entry is a position's index in the pruning table, and turns are those of the class's representative.

/** A slot of `tables.nearGoal` holds an entry, its closer turns and its level turns. */
export const SLOT_WORDS = 3;
const [CLOSER, LEVEL] = [1, 2];

/** Where the hunt for an entry starts; it goes on through the slots that follow. */
export function homeSlot(entry: number): number {
  return Math.imul(entry, 0x9e3779b1) >>> (32 - NEAR_GOAL_SLOT_BITS);
}

export function nextSlot(slot: number): number {
  return (slot + 1) & ((1 << NEAR_GOAL_SLOT_BITS) - 1);
}

export function remainderAt(tables: Tables, entry: number): number {
  return (tables.phaseOnePruningTable[entry >> 2] >> ((entry & 3) << 1)) & 3;
}

/** Sorts turns into closer, level and farther. The answer stays in the fields, as a new object a step would cost too much. */
export class MovePruner {
  closer: TurnSet = 0;
  level: TurnSet = 0;

  constructor(private readonly tables: Tables) {}

  /** Near the goal, where the search takes most of its steps, the answer is on file. */
  survey(row: number, twist: number, distance: number, turns: TurnSet): void {
    if (distance > MAPPED_DISTANCE) {
      this.probe(row, twist, distance % 3, turns);
      return;
    }
    const { nearGoal } = this.tables;
    const entry = row * TWISTS + twist;
    let slot = homeSlot(entry);
    while (nearGoal[slot * SLOT_WORDS] !== entry) slot = nextSlot(slot);
    this.closer = nearGoal[slot * SLOT_WORDS + CLOSER] & turns;
    this.level = nearGoal[slot * SLOT_WORDS + LEVEL] & turns;
  }

  /** Looks at each neighbour. No branch hangs on what it finds, so the processor fetches them all at once. */
  probe(row: number, twist: number, remainder: number, turns: TurnSet): void {
    const { tables } = this;
    const { flipSliceMoveTable, twistMoveTable, twistImages } = tables;
    let ones = 0;
    let twos = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurn(rest);
      const next = flipSliceMoveTable[row * TURN_COUNT + turn];
      const found = remainderAt(
        tables,
        entryOf(next, twistMoveTable[twist * TURN_COUNT + turn], twistImages, TWISTS),
      );
      ones |= (found & 1) << turn;
      twos |= (found >> 1) << turn;
    }
    const zeros = turns & ~ones & ~twos;
    this.closer = remainder === 0 ? twos : remainder === 1 ? zeros : ones;
    this.level = remainder === 0 ? zeros : remainder === 1 ? ones : twos;
  }
}
