import type { Cubies } from "../../../cube/cubies";
import { compose, cubiesAfter, SOLVED_CUBIES } from "../../../cube/cubies";
import { invertHold } from "../../../cube/hold";
import type { Move } from "../../../cube/move";
import type { Coordinate } from "../coordinates";
import { explore } from "../move-table";
import { conjugate, uprightSymmetries } from "../symmetry";
import { symmetryIndex } from "./symmetric-turns";

/** A coordinate whose symmetric values share a class. The solved cube's class is 0. */
export interface Rows {
  /** For each value, its class × 16 + the symmetry that makes it the class's representative. */
  readonly classes: Int32Array;
  /** At class × moves + move: the same for the representative after the move. */
  readonly moveTable: Int32Array;
  /** For each class, the symmetries besides the identity that leave its representative alone. */
  readonly stabilisers: readonly (readonly number[])[];
}

/** A coordinate kept whole, beside a reduced one. Its solved value is 0. */
export interface Columns {
  readonly count: number;
  readonly moveTable: Uint16Array;
  /** At value × 16 + symmetry: the value seen through the symmetry. */
  readonly images: Uint16Array;
}

export function rowsOf(coordinate: Coordinate, moves: readonly Move[]): Rows {
  const symmetries = uprightSymmetries();
  const inverses = symmetries.map(({ faces }) => symmetryIndex(invertHold(faces)));
  const classes = new Int32Array(coordinate.size).fill(-1);
  const representatives: Cubies[] = [];
  const stabilisers: number[][] = [];

  const classOf = (cubies: Cubies): number => {
    const value = coordinate.of(cubies);
    if (classes[value] >= 0) return classes[value];
    const stabiliser: number[] = [];
    symmetries.forEach((symmetry, index) => {
      const image = coordinate.of(conjugate(cubies, symmetry));
      if (classes[image] < 0) classes[image] = (representatives.length << 4) | inverses[index];
      else if (image === value) stabiliser.push(index);
    });
    representatives.push(cubies);
    stabilisers.push(stabiliser);
    return classes[value];
  };

  const effects = moves.map((move) => cubiesAfter([move]));
  const moveTable: number[] = [];
  classOf(SOLVED_CUBIES);
  for (const representative of representatives) {
    for (const effect of effects) moveTable.push(classOf(compose(representative, effect)));
  }
  return { classes, moveTable: Int32Array.from(moveTable), stabilisers };
}

export function columnsOf(coordinate: Coordinate, moves: readonly Move[]): Columns {
  const { moveTable, samples } = explore(coordinate, moves);
  const images = samples.flatMap((sample) =>
    uprightSymmetries().map((symmetry) => coordinate.of(conjugate(sample, symmetry))),
  );
  return { count: coordinate.size, moveTable, images: Uint16Array.from(images) };
}
