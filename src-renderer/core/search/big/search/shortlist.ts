import type { Column } from "../coordinates/coordinate";

/** A cube's row: how it was reached, its score, and then its coordinates' values. */
export const LINK = 0;
export const SCORE = 1;
export const VALUES = 2;

const SCORES = 4096;

/** Keeps the `width` best of all the cubes that are offered to it. */
export class Shortlist {
  readonly stride: number;
  /** Only a score below this one can still get in. */
  limit = SCORES;
  private readonly rows: Int32Array;
  private count = 0;
  private readonly countsByScore = new Int32Array(SCORES + 1);
  private countBelowLimit = 0;
  /** By a hash of the values, how often they have been offered. */
  private readonly visits: Uint8Array;
  private readonly hashShift: number;
  /** For each cube in the columns, its place in `visits` and what stood there. */
  private readonly slots: Int32Array;
  private readonly earlierVisits: Uint8Array;
  /** The outcome of the latest `close`, best first. */
  readonly best: Int32Array;
  private readonly sorted: Int32Array;

  constructor(
    private readonly width: number,
    private readonly columns: readonly Column[],
    /** The part by which a score grows for each earlier cube that looked the same. */
    private readonly crowding: number,
  ) {
    this.stride = VALUES + columns.length;
    this.rows = new Int32Array(3 * width * this.stride);
    this.best = new Int32Array(width * this.stride);
    this.sorted = new Int32Array(width * this.stride);
    this.hashShift = Math.max(8, Math.clz32(width) - 8);
    this.visits = new Uint8Array(2 ** (32 - this.hashShift));
    this.slots = new Int32Array(columns[0].values.length);
    this.earlierVisits = new Uint8Array(this.slots.length);
  }

  /** Comes before any of the first `count` cubes in the columns is offered. */
  prepare(hashes: Int32Array, count: number): void {
    const { slots, hashShift } = this;
    // Fetched here, the entries come all at once; `offer` would wait for each.
    for (let cube = 0; cube < count; cube++) {
      slots[cube] = hashes[cube] >>> hashShift;
      this.earlierVisits[cube] = this.visits[slots[cube]];
    }
  }

  /** Offers the cube at `place` in the columns. */
  offer(place: number, plainScore: number, link: number): void {
    const { rows, columns } = this;
    const score = this.crowded(plainScore, place);
    if (score >= this.limit) return;
    const row = this.count * this.stride;
    for (let column = 0; column < columns.length; column++)
      rows[row + VALUES + column] = columns[column].values[place];
    rows[row + LINK] = link;
    rows[row + SCORE] = score;
    this.countsByScore[score]++;
    this.countBelowLimit++;
    while (this.countBelowLimit >= this.width) this.countBelowLimit -= this.countsByScore[--this.limit];
    if (++this.count === 3 * this.width) {
      this.count = this.sortInto(this.sorted);
      rows.set(this.sorted);
    }
  }

  /** Puts the best into `best`, tells how many they are, and starts afresh. */
  close(): number {
    const kept = this.sortInto(this.best);
    this.count = 0;
    this.countBelowLimit = 0;
    this.countsByScore.fill(0);
    this.limit = SCORES;
    return kept;
  }

  /**
   * Cubes that look alike to this phase differ for the next, so a few are welcome. But each must be
   * better than the last, or they would crowd out all others and the search would go round in circles.
   */
  private crowded(score: number, place: number): number {
    const visits = this.earlierVisits[place];
    if (visits < 255) this.visits[this.slots[place]] = visits + 1;
    return score + Math.floor(visits * this.crowding * (score + 16));
  }

  private sortInto(target: Int32Array): number {
    const { rows, stride, width, limit } = this;
    const places = new Int32Array(limit + 1);
    for (let score = 0; score < limit; score++) places[score + 1] = places[score] + this.countsByScore[score];
    for (let row = 0; row < this.count * stride; row += stride) {
      const score = rows[row + SCORE];
      if (score > limit || places[score] >= width) continue;
      const to = places[score]++ * stride;
      for (let field = 0; field < stride; field++) target[to + field] = rows[row + field];
    }
    return Math.min(this.count, width);
  }
}
