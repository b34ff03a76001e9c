import type { State } from "../../../cube/state";
import { Column, type Coordinate, chosen } from "../coordinates/coordinate";
import type { Phase } from "../phases/phase";

/** Room for all the choices that one cube offers, and small enough to stay in the processor's cache. */
export const BATCH = 2048;

/**
 * Cubes that are turned and scored together, one coordinate at a time. The loops are then short and
 * plain whatever the phase, and the processor waits for many table entries at once.
 */
export class Batch {
  readonly columns: readonly Column[];
  readonly scores = new Int32Array(BATCH);
  private readonly coordinates: readonly Coordinate[];
  private readonly columnsByMeasure: readonly Column[][];

  constructor(private readonly phase: Phase) {
    this.coordinates = phase.measures.flatMap(({ coordinates }) => coordinates);
    this.columnsByMeasure = phase.measures.map(({ coordinates }) => coordinates.map(() => new Column(BATCH)));
    this.columns = this.columnsByMeasure.flat();
  }

  /** Fills the batch with one cube under each of its choices, and tells how many there are. */
  read(state: State): number {
    const readings = this.coordinates.map((coordinate) => coordinate.read(state));
    const count = Math.max(...readings.map((reading) => reading.length));
    this.coordinates.forEach((coordinate, column) => {
      const { values, indices } = this.columns[column];
      for (let choice = 0; choice < count; choice++) {
        values[choice] = chosen(readings[column], choice);
        indices[choice] = coordinate.indexOf(values[choice]);
      }
    });
    this.score(count);
    return count;
  }

  /** Fills the batch with each move of each parent. Their values lie in rows `stride` apart, from `start`. */
  turn(rows: Int32Array, start: number, stride: number, parents: number): void {
    const moveCount = this.phase.moves.length;
    this.coordinates.forEach((coordinate, column) => {
      const into = this.columns[column];
      for (let parent = 0; parent < parents; parent++)
        coordinate.turn(rows[start + parent * stride + column], into, parent * moveCount);
    });
    this.score(parents * moveCount);
  }

  private score(count: number): void {
    this.scores.fill(0, 0, count);
    this.phase.measures.forEach((measure, index) => {
      measure.addTo(this.scores, count, this.columnsByMeasure[index]);
    });
  }
}
