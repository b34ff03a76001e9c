import type { State } from "../../../cube/state";
import { Column, type Coordinate, chosen } from "../coordinates/coordinate";
import type { Phase } from "../phases/phase";
import { Prospect } from "./measures";
import { followersOf, MOVE_BITS, moveIn } from "./search";
import { LINK, SCORE, type Shortlist, VALUES } from "./shortlist";

/** Room for all the choices that one cube offers, and small enough to stay in the processor's cache. */
export const BATCH = 2048;

/** One move seldom leaves less than this part of a score. */
const HOPE = 0.7;
/**
 * After a move that takes a coordinate away from its goal, the table's way leads back through the
 * parent, and is of no use. So the cube is farther than it looks, by this many times the rise.
 */
const RISE_COST = 1;
/** Its children are too. They inherit this part of its penalties. */
const INHERITED = 0.8;

/**
 * Cubes that are turned and scored together, one coordinate at a time. The loops are then short and
 * plain whatever the phase, and the processor waits for many table entries at once.
 */
export class Batch {
  readonly columns: readonly Column[];
  readonly scores = new Int32Array(BATCH);
  /** For each cube, which of the parents it comes from, and by which move. */
  readonly parents = new Uint8Array(BATCH);
  readonly moves = new Uint8Array(BATCH);
  private readonly coordinates: readonly Coordinate[];
  private readonly columnsByMeasure: readonly Column[][];
  /** For each last move, the moves that are worth trying after it. */
  private readonly followers: readonly Uint8Array[];
  /** What the measure in hand adds to each cube's score, and what each measure adds to each parent's. */
  private readonly parts = new Int32Array(BATCH);
  private readonly parentParts: readonly Int32Array[];
  /** For each parent: its score by the measures still to come, the penalty it hands on, and what a child must beat. */
  private readonly rests = new Int32Array(BATCH);
  private readonly debts = new Int32Array(BATCH);
  private readonly bounds = new Int32Array(BATCH);
  private readonly kept = new Int32Array(BATCH);
  /** Only grades tell of the ways through a parent. Bars and blocks must often be broken before they are made. */
  private readonly isGraded: boolean;

  constructor(private readonly phase: Phase) {
    this.isGraded = phase.measures.every((measure) => measure instanceof Prospect);
    this.coordinates = phase.measures.flatMap(({ coordinates }) => coordinates);
    this.columnsByMeasure = phase.measures.map(({ coordinates }) =>
      coordinates.map(() => new Column(BATCH, this.moves)),
    );
    this.columns = this.columnsByMeasure.flat();
    this.parentParts = phase.measures.map(() => new Int32Array(BATCH));
    const mayFollow = followersOf(phase.moves);
    this.followers = Array.from({ length: 1 << MOVE_BITS }, (_, last) =>
      Uint8Array.from(phase.moves.keys()).filter((move) => mayFollow[(last << MOVE_BITS) | move] === 1),
    );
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
    this.scores.fill(0, 0, count);
    this.phase.measures.forEach((measure, index) => {
      measure.addTo(this.scores, count, this.columnsByMeasure[index]);
    });
    return count;
  }

  /**
   * Fills the batch with the children of some of a shortlist's best that may get into it, and tells how
   * many there are. A child that has no hope after one measure is spared the others.
   */
  turn(shortlist: Shortlist, first: number, parentCount: number): number {
    const { parents, scores, parts, bounds, rests, debts } = this;
    this.weigh(shortlist, first, parentCount);
    let count = this.listMoves(shortlist, first, parentCount);
    scores.fill(0, 0, count);
    const riseCost = this.isGraded ? RISE_COST : 0;
    let filled = 0;
    for (const [index, measure] of this.phase.measures.entries()) {
      for (const _ of measure.coordinates) this.turnColumn(filled++, shortlist, first, count);
      const before = this.parentParts[index];
      parts.fill(0, 0, count);
      measure.addTo(parts, count, this.columnsByMeasure[index]);
      for (let cube = 0; cube < count; cube++) {
        const rise = parts[cube] - before[parents[cube]];
        scores[cube] += parts[cube] + riseCost * (rise & ~(rise >> 31));
      }
      for (let parent = 0; parent < parentCount; parent++) {
        rests[parent] -= before[parent];
        bounds[parent] = Math.max(1, shortlist.limit - HOPE * rests[parent] - debts[parent]);
      }
      count = this.sift(count, filled);
    }
    for (let cube = 0; cube < count; cube++) if (scores[cube] > 0) scores[cube] += debts[parents[cube]];
    return count;
  }

  private turnColumn(column: number, { best, stride }: Shortlist, first: number, count: number): void {
    const { parents } = this;
    for (let start = 0, end = 0; start < count; start = end) {
      const parent = parents[start];
      while (end < count && parents[end] === parent) end++;
      const value = best[(first + parent) * stride + VALUES + column];
      this.coordinates[column].turn(value, this.columns[column], start, end);
    }
  }

  /** Scores the parents again, measure by measure. */
  private weigh({ best, stride }: Shortlist, first: number, parentCount: number): void {
    const { columns, coordinates, rests, debts } = this;
    for (const [column, { values, indices }] of columns.entries()) {
      for (let parent = 0; parent < parentCount; parent++) {
        values[parent] = best[(first + parent) * stride + VALUES + column];
        indices[parent] = coordinates[column].indexOf(values[parent]);
      }
    }
    rests.fill(0, 0, parentCount);
    for (const [index, parts] of this.parentParts.entries()) {
      parts.fill(0, 0, parentCount);
      this.phase.measures[index].addTo(parts, parentCount, this.columnsByMeasure[index]);
      for (let parent = 0; parent < parentCount; parent++) rests[parent] += parts[parent];
    }
    for (let parent = 0; parent < parentCount; parent++)
      debts[parent] =
        (this.isGraded ? INHERITED : 0) * (best[(first + parent) * stride + SCORE] - rests[parent]);
  }

  private listMoves({ best, stride }: Shortlist, first: number, parentCount: number): number {
    const { parents, moves } = this;
    let count = 0;
    for (let parent = 0; parent < parentCount; parent++) {
      const followers = this.followers[moveIn(best[(first + parent) * stride + LINK])];
      for (let at = 0; at < followers.length; at++, count++) {
        parents[count] = parent;
        moves[count] = followers[at];
      }
    }
    return count;
  }

  /** Keeps the cubes that score below their parents' bounds. No branch hangs on a score, which is hard to foresee. */
  private sift(count: number, filled: number): number {
    const { parents, moves, scores, bounds, kept } = this;
    let left = 0;
    for (let cube = 0; cube < count; cube++) {
      kept[left] = cube;
      left += (scores[cube] - bounds[parents[cube]]) >>> 31;
    }
    for (let cube = 0; cube < left; cube++) {
      parents[cube] = parents[kept[cube]];
      moves[cube] = moves[kept[cube]];
      scores[cube] = scores[kept[cube]];
    }
    for (let column = 0; column < filled; column++) {
      const { values } = this.columns[column];
      for (let cube = 0; cube < left; cube++) values[cube] = values[kept[cube]];
    }
    return left;
  }
}
