import { type Move, sameMove } from "../../../cube/move";
import { type State, solvedState } from "../../../cube/state";
import { Column, type Coordinate, type Setting } from "../coordinates/coordinate";
import { countBits } from "../pieces/trait";
import { distanceAt, FARTHEST, pruningTableOf } from "./pruning-table";

/** One part of a cube's score in a phase: 0 at the goal, and more the farther it seems. */
export interface Measure {
  readonly coordinates: readonly Coordinate[];
  /** Adds to the scores of `count` cubes, given a column for each of the coordinates. */
  addTo(scores: Int32Array, count: number, columns: readonly Column[]): void;
}

/** A phase is done when the moves of the next one are enough: its goal is all that they make of a solved cube. */
export interface Goal {
  readonly nextMoves: readonly Move[];
  /** The cubes that count as solved, if there is more than one. */
  readonly solved?: readonly State[];
}

function valuesAt(goal: Goal, { size, moves }: Setting, coordinate: Coordinate): Set<number> {
  const { nextMoves, solved = [solvedState(size)] } = goal;
  const isKept = moves.map((move) => nextMoves.some((next) => sameMove(move, next)));
  const turned = new Column(moves.length);
  const values = new Set(solved.map((state) => coordinate.read(state)[0]));
  for (const value of values) {
    coordinate.turn(value, turned, 0);
    for (const next of turned.values.filter((_, move) => isKept[move])) values.add(next);
  }
  return values;
}

export interface Scale {
  /** The score of a distance. */
  readonly cost?: (distance: number) => number;
  /** The table need not tell greater distances from this one. */
  readonly farthest?: number;
}

/**
 * A cube is at least as far as its farthest coordinate, so that one must count most. With a plain
 * sum, the search would finish one coordinate and then find no way to keep it.
 */
const steep = (distance: number): number => distance ** 2.5 / 2;

/** Scores the moves that one coordinate would need if nothing else mattered. */
export class Distance implements Measure {
  readonly coordinates: readonly Coordinate[];
  readonly distances: Uint8Array;
  private readonly costs: Int32Array;

  constructor(
    setting: Setting,
    goal: Goal,
    coordinate: Coordinate,
    { cost = steep, farthest = FARTHEST }: Scale,
  ) {
    this.costs = Int32Array.from({ length: FARTHEST + 1 }, (_, distance) => Math.round(cost(distance)));
    this.coordinates = [coordinate];
    this.distances = setting.tableFile.keep(Uint8Array, () =>
      pruningTableOf(valuesAt(goal, setting, coordinate), coordinate, setting.moves.length, farthest),
    );
  }

  addTo(scores: Int32Array, count: number, [{ indices }]: readonly Column[]): void {
    const { distances, costs } = this;
    for (let cube = 0; cube < count; cube++) scores[cube] += costs[distanceAt(distances, indices[cube])];
  }
}

const MISMATCH_COST = 4;

/** Scores the places where neighbouring orbits have different marks. It needs no table. */
export class Mismatch implements Measure {
  constructor(readonly coordinates: readonly Coordinate[]) {}

  addTo(scores: Int32Array, count: number, columns: readonly Column[]): void {
    for (let orbit = 1; orbit < columns.length; orbit++) {
      const left = columns[orbit - 1].values;
      const right = columns[orbit].values;
      for (let cube = 0; cube < count; cube++)
        scores[cube] += MISMATCH_COST * countBits(left[cube] ^ right[cube]);
    }
  }
}
