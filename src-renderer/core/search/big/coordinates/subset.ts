import { type State, solvedState } from "../../../cube/state";
import { countBits, destinationsOf, type Marks } from "../pieces/trait";
import type { Column, Coordinate, Setting } from "./coordinate";
import { placeOf } from "./listed";

const HALF_BITS = 12;
const HALVES = 1 << HALF_BITS;
const LOW_HALF = HALVES - 1;

/** At half × moves + move, where the move takes the marks of the half that starts at `firstBit`. */
function turnsOfHalves(effects: readonly (readonly number[])[], firstBit: number): Int32Array {
  const after = new Int32Array(HALVES * effects.length);
  for (let half = 1; half < HALVES; half++) {
    const bit = 31 - Math.clz32(half);
    const rest = (half ^ (1 << bit)) * effects.length;
    for (let move = 0; move < effects.length; move++)
      after[half * effects.length + move] = after[rest + move] | (1 << effects[move][firstBit + bit]);
  }
  return after;
}

/**
 * Which of 24 places are marked, as 24 bits. There are too many values to list their turns, so each
 * half of the bits is turned by itself. A value's index is its rank among those with as many marks.
 */
export class Subset implements Coordinate {
  readonly count: number;
  private readonly markCount: number;
  private readonly moveCount: number;
  private readonly lowMoveTable: Int32Array;
  private readonly highMoveTable: Int32Array;
  /** For each high half, how many values have a smaller one. */
  private readonly highRanks = new Int32Array(HALVES);
  /** For each low half, its place in `lowHalves`. */
  private readonly lowRanks = new Int32Array(HALVES);
  /** By their number of marks. */
  private readonly lowHalves: number[][] = Array.from({ length: HALF_BITS + 1 }, () => []);

  constructor(
    { size, moves }: Setting,
    private readonly marks: Marks,
  ) {
    this.moveCount = moves.length;
    this.markCount = countBits(marks.read(solvedState(size))[0]);
    const effects = moves.map((move) => destinationsOf(size, marks.facelets, move));
    this.lowMoveTable = turnsOfHalves(effects, 0);
    this.highMoveTable = turnsOfHalves(effects, HALF_BITS);

    for (let low = 0; low < HALVES; low++) this.lowRanks[low] = this.lowHalves[countBits(low)].push(low) - 1;
    this.count = 0;
    for (let high = 0; high < HALVES; high++) {
      this.highRanks[high] = this.count;
      this.count += this.lowHalvesFor(high).length;
    }
  }

  read(state: State): number[] {
    return this.marks.read(state);
  }

  turn(value: number, { values, indices, moves }: Column, start: number, end: number): void {
    const { lowMoveTable, highMoveTable, moveCount } = this;
    const lowRow = (value & LOW_HALF) * moveCount;
    const highRow = (value >> HALF_BITS) * moveCount;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      const turned = lowMoveTable[lowRow + move] | highMoveTable[highRow + move];
      values[at] = turned;
      indices[at] = this.indexOf(turned);
    }
  }

  indexOf(value: number): number {
    return this.highRanks[value >> HALF_BITS] + this.lowRanks[value & LOW_HALF];
  }

  valueAt(index: number): number {
    const high = placeOf(this.highRanks, index);
    return (high << HALF_BITS) | this.lowHalvesFor(high)[index - this.highRanks[high]];
  }

  private lowHalvesFor(high: number): readonly number[] {
    return this.lowHalves[this.markCount - countBits(high)] ?? [];
  }
}
