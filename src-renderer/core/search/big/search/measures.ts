import { type State, solvedState } from "../../../cube/state";
import { Column, type Coordinate, type Setting } from "../coordinates/coordinate";
import { countBits } from "../pieces/trait";
import { gradesOf, type Reach } from "./grades";
import { entryAt, FARTHEST, pruningTableOf } from "./pruning-table";

/** One part of a cube's score in a phase: 0 at the goal, and more the farther it seems. */
export interface Measure {
  readonly coordinates: readonly Coordinate[];
  /** Adds to the scores of `count` cubes, given a column for each of the coordinates. */
  addTo(scores: Int32Array, count: number, columns: readonly Column[]): void;
}

/** A phase is done when the moves of the next one are enough: its goal is all that they make of a solved cube. */
export interface Goal {
  /** For each of the phase's moves, whether the next phase has it too. */
  readonly isNext: readonly boolean[];
  /** The cubes that count as solved, if there is more than one. */
  readonly solved?: readonly State[];
}

function valuesAt(goal: Goal, { size, moves }: Setting, coordinate: Coordinate): Set<number> {
  const { isNext, solved = [solvedState(size)] } = goal;
  const turned = new Column(moves.length);
  const values = new Set(solved.map((state) => coordinate.read(state)[0]));
  for (const value of values) {
    coordinate.turn(value, turned, 0, moves.length);
    for (const next of turned.values.filter((_, move) => isNext[move])) values.add(next);
  }
  return values;
}

export interface Scale {
  /** The score of a distance. */
  readonly cost?: (distance: number) => number;
}

/**
 * A cube is at least as far as its farthest coordinate, so that one must count most. With a plain
 * sum, the search would finish one coordinate and then find no way to keep it.
 */
const steep = (distance: number): number => distance ** 2.5 / 2;

/** Scores one coordinate by a table of four bits an entry. Each unit of an entry stands for `step` moves. */
class Tabled implements Measure {
  readonly coordinates: readonly Coordinate[];
  private readonly costs: Int32Array;

  constructor(
    coordinate: Coordinate,
    readonly table: Uint8Array,
    step: number,
    { cost = steep }: Scale,
  ) {
    this.coordinates = [coordinate];
    this.costs = Int32Array.from({ length: FARTHEST + 1 }, (_, entry) => Math.ceil(cost(entry * step)));
  }

  addTo(scores: Int32Array, count: number, [{ indices }]: readonly Column[]): void {
    const { table, costs } = this;
    for (let cube = 0; cube < count; cube++) scores[cube] += costs[entryAt(table, indices[cube])];
  }
}

/** Scores the moves that one coordinate would need if nothing else mattered. */
export class Distance extends Tabled {
  constructor(setting: Setting, goal: Goal, coordinate: Coordinate, scale: Scale) {
    const table = setting.tableFile.keep(Uint8Array, () =>
      pruningTableOf(valuesAt(goal, setting, coordinate), coordinate, setting.moves.length),
    );
    super(coordinate, table, 1, scale);
  }
}

/** Like a distance, but a value with many ways to the goal counts as nearer than one with few. */
export class Prospect extends Tabled {
  constructor(setting: Setting, goal: Goal, coordinate: Coordinate, scale: Scale & Reach) {
    let step = 0;
    const table = setting.tableFile.keep(Uint8Array, () => {
      const grades = gradesOf(valuesAt(goal, setting, coordinate), coordinate, setting.moves.length, scale);
      step = grades.step;
      return grades.table;
    });
    const [thousandths] = setting.tableFile.keep(Uint16Array, () => Uint16Array.of(1000 * step));
    super(coordinate, table, thousandths / 1000, scale);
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
