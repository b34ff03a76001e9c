import { TWISTS } from "./coordinates";
import { SLOT_WORDS } from "./move-pruner";
import { entryOf, MAPPED_DISTANCE, type Tables } from "./tables";
import { ALL_TURNS, firstTurn, TURN_COUNT, type TurnSet } from "./turns";

/** The filter knows the entries this near to phase one's goal. */
export const FILTERED_DISTANCE = MAPPED_DISTANCE + 1;

/** A hashed set of entries, a bit for each. It may also hold some that were never added. */
class EntrySet {
  private readonly words: Int32Array;
  private readonly shift: number;

  constructor(bits: number) {
    this.words = new Int32Array(1 << (bits - 5));
    this.shift = 32 - bits;
  }

  add(entry: number): void {
    const bit = Math.imul(entry, 0x9e3779b1) >>> this.shift;
    this.words[bit >> 5] |= 1 << bit;
  }

  /** 1 or 0. */
  count(entry: number): number {
    const bit = Math.imul(entry, 0x9e3779b1) >>> this.shift;
    return (this.words[bit >> 5] >> bit) & 1;
  }
}

/**
 * Most look-ups in the pruning table only learn that a turn leads too far. The filter says so from the
 * processor's cache. It loses a few paths through symmetric positions, so nothing that proves may use it.
 */
export class BloomFilter {
  private readonly mapped = new EntrySet(21);
  private readonly filtered = new EntrySet(23);

  constructor(private readonly tables: Tables) {
    const { nearGoal } = tables;
    for (let word = 0; word < nearGoal.length; word += SLOT_WORDS) {
      const entry = nearGoal[word];
      if (entry < 0) continue;
      this.mapped.add(entry);
      this.filtered.add(entry);
      const farther = ALL_TURNS & ~nearGoal[word + 1] & ~nearGoal[word + 2];
      for (let rest = farther; rest !== 0; rest &= rest - 1)
        this.filtered.add(this.entryAfter(Math.floor(entry / TWISTS), entry % TWISTS, firstTurn(rest)));
    }
  }

  mayBeWithin(entry: number, distance: number): boolean {
    return this.setFor(distance).count(entry) === 1;
  }

  /** The turns that may lead within `distance`, which is `FILTERED_DISTANCE` or less. */
  turnsWithin(row: number, twist: number, turns: TurnSet, distance: number): TurnSet {
    const set = this.setFor(distance);
    let kept = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurn(rest);
      kept |= set.count(this.entryAfter(row, twist, turn)) << turn;
    }
    return kept;
  }

  private setFor(distance: number): EntrySet {
    return distance > MAPPED_DISTANCE ? this.filtered : this.mapped;
  }

  private entryAfter(row: number, twist: number, turn: number): number {
    const { flipSliceMoveTable, twistMoveTable, twistImages } = this.tables;
    return entryOf(
      flipSliceMoveTable[row * TURN_COUNT + turn],
      twistMoveTable[twist * TURN_COUNT + turn],
      twistImages,
      TWISTS,
    );
  }
}
