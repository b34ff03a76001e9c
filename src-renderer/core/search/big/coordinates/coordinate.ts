import type { Move } from "../../../cube/move";
import type { State } from "../../../cube/state";
import type { TableFile } from "../../table-file";

/** What the coordinates of one phase are made for. */
export interface Setting {
  readonly size: number;
  readonly moves: readonly Move[];
  readonly tableFile: TableFile;
}

/** One coordinate of many cubes. */
export class Column {
  readonly values: Int32Array;
  readonly indices: Int32Array;

  constructor(
    length: number,
    /** The move that is to lead to each cube. */
    readonly moves = new Uint8Array(length).map((_, move) => move),
  ) {
    this.values = new Int32Array(length);
    this.indices = new Int32Array(length);
  }
}

/** One aspect of a cube as a number that is quick to turn, and that has an index in a table. */
export interface Coordinate {
  /** How many indices there are. */
  readonly count: number;
  /** The value, or one for each choice, as a trait gives its codes. */
  read(state: State): number[];
  /** Writes what the column's moves make of the value, at its places from `start` to before `end`. */
  turn(value: number, into: Column, start: number, end: number): void;
  indexOf(value: number): number;
  valueAt(index: number): number;
}

/** A coordinate whose values are their own indices. */
export abstract class Dense implements Coordinate {
  abstract readonly count: number;
  abstract read(state: State): number[];
  abstract turn(value: number, into: Column, start: number, end: number): void;

  indexOf(value: number): number {
    return value;
  }

  valueAt(index: number): number {
    return index;
  }
}

/** A reading with one value has that value whatever is chosen. */
export function chosen(reading: readonly number[], choice: number): number {
  return reading[reading.length === 1 ? 0 : choice];
}
