import { TWISTS } from "./coordinates";
import { SIEVED_DISTANCE, type Sieve } from "./sieve";
import { homeSlot, nextSlot, remainderAt, SLOT_WORDS, Slopes } from "./slopes";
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

/** Measures how far a cube is from phase one's goal. The table holds only remainders, so it walks downhill. */
export class Gauge {
  private readonly slopes: Slopes;

  constructor(
    private readonly tables: Tables,
    private readonly sieve?: Sieve,
  ) {
    this.slopes = new Slopes(tables);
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
    if (this.sieve?.mayBeWithin(entry, MAPPED_DISTANCE) === false) return false;
    const { slopes } = this.tables;
    let slot = homeSlot(entry);
    while (slopes[slot * SLOT_WORDS] >= 0 && slopes[slot * SLOT_WORDS] !== entry) slot = nextSlot(slot);
    return slopes[slot * SLOT_WORDS] === entry;
  }

  private nearDistance(row: number, twist: number): number {
    this.slopes.survey(row, twist, MAPPED_DISTANCE, ALL_TURNS);
    if (this.slopes.downhill === 0) return 0;
    const entry = this.entryDownhill(row, twist);
    return 1 + this.nearDistance(Math.floor(entry / TWISTS), entry % TWISTS);
  }

  private farDistance(row: number, twist: number, remainder: number, limit: number): number {
    const { sieve, slopes } = this;
    const least = SIEVED_DISTANCE + ((remainder + 2) % 3);
    const isSievedOut =
      least === SIEVED_DISTANCE && sieve?.mayBeWithin(row * TWISTS + twist, least) === false;
    if ((isSievedOut ? least + 3 : least) > limit) return TOO_FAR;
    const turns =
      sieve && limit - 1 <= SIEVED_DISTANCE ? sieve.turnsWithin(row, twist, ALL_TURNS, limit - 1) : ALL_TURNS;
    slopes.probe(row, twist, remainder, turns);
    if (slopes.downhill === 0) return TOO_FAR;
    const entry = this.entryDownhill(row, twist);
    if (this.isMapped(entry)) return MAPPED_DISTANCE + 1;
    return 1 + this.farDistance(Math.floor(entry / TWISTS), entry % TWISTS, (remainder + 2) % 3, limit - 1);
  }

  /** After a turn that the last survey found. */
  private entryDownhill(row: number, twist: number): number {
    const { flipSliceAfter, twistAfter, twistImages } = this.tables;
    const turn = firstTurn(this.slopes.downhill);
    return entryOf(
      flipSliceAfter[row * TURN_COUNT + turn],
      twistAfter[twist * TURN_COUNT + turn],
      twistImages,
      TWISTS,
    );
  }
}
