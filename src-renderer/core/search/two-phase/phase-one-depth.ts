import { type BloomFilter, FILTERED_DISTANCE } from "./bloom-filter";
import { TWISTS } from "./coordinates";
import { homeSlot, MovePruner, nextSlot, remainderAt, SLOT_WORDS } from "./move-pruner";
import { entryOf, imageOf, MAPPED_DISTANCE, type Tables } from "./tables";
import { ALL_TURNS, firstTurn, TURN_COUNT } from "./turns";

/** A cube as phase one sees it: through the symmetry that makes its flip and slice a class's representative. */
export interface PhaseOneStart {
  readonly row: number;
  readonly twist: number;
  readonly symmetry: number;
  readonly distance: number;
}

/** Phase one never needs more than 12 turns. */
export const TOO_FAR = 13;

/** Measures how far a cube is from phase one's goal. The table holds only remainders, so it walks to the goal. */
export class PhaseOneDepth {
  private readonly pruner: MovePruner;

  constructor(
    private readonly tables: Tables,
    private readonly filter?: BloomFilter,
  ) {
    this.pruner = new MovePruner(tables);
  }

  /** For these values of `FLIP_SLICE` and `TWIST`. A distance beyond `limit` may be given as too great. */
  startAt(flipSlice: number, ownTwist: number, limit: number): PhaseOneStart {
    const found = this.tables.flipSliceClasses[flipSlice];
    const row = found >> 4;
    const twist = imageOf(this.tables.twistImages, ownTwist, found);
    const entry = row * TWISTS + twist;
    const distance = this.isMapped(entry)
      ? this.nearDistance(row, twist)
      : this.farDistance(row, twist, remainderAt(this.tables, entry), limit);
    return { row, twist, symmetry: found & 15, distance };
  }

  private isMapped(entry: number): boolean {
    if (this.filter?.mayBeWithin(entry, MAPPED_DISTANCE) === false) return false;
    const { nearGoal } = this.tables;
    let slot = homeSlot(entry);
    while (nearGoal[slot * SLOT_WORDS] >= 0 && nearGoal[slot * SLOT_WORDS] !== entry) slot = nextSlot(slot);
    return nearGoal[slot * SLOT_WORDS] === entry;
  }

  private nearDistance(row: number, twist: number): number {
    this.pruner.survey(row, twist, MAPPED_DISTANCE, ALL_TURNS);
    if (this.pruner.closer === 0) return 0;
    const entry = this.entryCloser(row, twist);
    return 1 + this.nearDistance(Math.floor(entry / TWISTS), entry % TWISTS);
  }

  private farDistance(row: number, twist: number, remainder: number, limit: number): number {
    const { filter, pruner } = this;
    const least = FILTERED_DISTANCE + ((remainder + 2) % 3);
    const isFilteredOut =
      least === FILTERED_DISTANCE && filter?.mayBeWithin(row * TWISTS + twist, least) === false;
    if ((isFilteredOut ? least + 3 : least) > limit) return TOO_FAR;
    const turns =
      filter && limit - 1 <= FILTERED_DISTANCE
        ? filter.turnsWithin(row, twist, ALL_TURNS, limit - 1)
        : ALL_TURNS;
    pruner.probe(row, twist, remainder, turns);
    if (pruner.closer === 0) return TOO_FAR;
    const entry = this.entryCloser(row, twist);
    if (this.isMapped(entry)) return MAPPED_DISTANCE + 1;
    return 1 + this.farDistance(Math.floor(entry / TWISTS), entry % TWISTS, (remainder + 2) % 3, limit - 1);
  }

  /** After a turn that the last survey found. */
  private entryCloser(row: number, twist: number): number {
    const { flipSliceMoveTable, twistMoveTable, twistImages } = this.tables;
    const turn = firstTurn(this.pruner.closer);
    return entryOf(
      flipSliceMoveTable[row * TURN_COUNT + turn],
      twistMoveTable[twist * TURN_COUNT + turn],
      twistImages,
      TWISTS,
    );
  }
}
