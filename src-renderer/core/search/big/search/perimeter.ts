import { solvedState } from "../../../cube/state";
import { Column, type Coordinate, type Setting } from "../coordinates/coordinate";
import { DistanceMap, entriesFor, FULLEST, hashInto } from "./distance-map";
import type { Goal } from "./measures";
import { followersOf, MOVE_BITS } from "./search";

/** A perimeter's map takes at most twice this many bytes. */
const MOST_SLOTS = 2 ** 22;

/** What each move makes of one cube. */
interface Children {
  readonly columns: readonly Column[];
  readonly hashes: Int32Array;
}

function valuesAt(columns: readonly Column[], place: number): number[] {
  return columns.map(({ values }) => values[place]);
}

/**
 * All cubes within a few moves of a phase's goal, with their distances. Near the goal a beam is full of
 * cubes that only look near to each table. This tells the true ones, and spares it those levels.
 */
export class Perimeter {
  readonly distances: DistanceMap;
  /** The values of the goal's cubes. A way counts only if it ends at one, so a hash's mistake does no harm. */
  private readonly goals = new Map<string, number[]>();
  private readonly followers: Uint8Array;
  /** For each number of moves left, the children of the cube in hand. */
  private readonly children: readonly Children[];

  constructor(
    { size, moves, tableFile }: Setting,
    { isNext, solved = [solvedState(size)] }: Goal,
    private readonly coordinates: readonly Coordinate[],
    /** At most 7. */
    readonly radius: number,
  ) {
    this.followers = followersOf(moves);
    this.children = Array.from({ length: radius + 1 }, () => ({
      columns: coordinates.map(() => new Column(moves.length)),
      hashes: new Int32Array(moves.length),
    }));
    const addGoal = (values: number[]) => this.goals.set(values.join(), values);
    for (const state of solved) addGoal(coordinates.map((coordinate) => coordinate.read(state)[0]));
    for (const values of this.goals.values()) {
      const { columns } = this.turn(values, 0);
      for (const move of moves.keys()) if (isNext[move]) addGoal(valuesAt(columns, move));
    }
    this.distances = new DistanceMap(tableFile.keep(Uint16Array, () => entriesFor(this.flood())));
  }

  /** Each way of exactly `length` moves from the cube at `place` in the columns, after `lastMove`. */
  waysFrom(columns: readonly Column[], place: number, lastMove: number, length: number): number[][] {
    const values = valuesAt(columns, place);
    if (length === 0) return this.goals.has(values.join()) ? [[]] : [];
    const children = this.turn(values, length);
    const ways: number[][] = [];
    children.hashes.forEach((hash, move) => {
      if (this.followers[(lastMove << MOVE_BITS) | move] === 0) return;
      const distance = this.distances.get(hash);
      if (distance >= length || (distance === 0 && length > 1)) return;
      for (const way of this.waysFrom(children.columns, move, move, length - 1)) ways.push([move, ...way]);
    });
    return ways;
  }

  private turn(values: ArrayLike<number>, left: number): Children {
    const { columns, hashes } = this.children[left];
    for (let column = 0; column < columns.length; column++)
      this.coordinates[column].turn(values[column], columns[column], 0, hashes.length);
    hashInto(hashes, columns, hashes.length);
    return this.children[left];
  }

  /** The hashes of the cubes at each distance. */
  private flood(): number[][] {
    const seen = new DistanceMap(new Uint16Array(MOST_SLOTS));
    const levels = Array.from({ length: this.radius + 1 }, (): number[] => []);
    const { columns, hashes } = this.children[0];
    const queue = new Int32Array(FULLEST * MOST_SLOTS * columns.length);
    let end = 0;
    const add = (place: number, distance: number): void => {
      if (!seen.add(hashes[place], distance)) return;
      if (end === queue.length) throw new Error(`A perimeter of ${this.radius} moves is too large.`);
      levels[distance].push(hashes[place]);
      for (const { values } of columns) queue[end++] = values[place];
    };
    for (const values of this.goals.values()) {
      for (const [column, value] of values.entries()) columns[column].values[0] = value;
      hashInto(hashes, columns, 1);
      add(0, 0);
    }
    for (let distance = 1, next = 0; distance <= this.radius; distance++) {
      for (const levelEnd = end; next < levelEnd; next += columns.length) {
        this.turn(queue.subarray(next, next + columns.length), 0);
        for (let move = 0; move < hashes.length; move++) add(move, distance);
      }
    }
    return levels;
  }
}
