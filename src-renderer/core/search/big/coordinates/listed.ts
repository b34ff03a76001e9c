import { type State, solvedState } from "../../../cube/state";
import type { Trait } from "../pieces/trait";
import { Column, chosen, Dense, type Setting } from "./coordinate";

/** A coordinate with at most 65,536 values, so that every turn of every value can be listed. */
export class Listed extends Dense {
  readonly count: number;

  constructor(
    readonly moveCount: number,
    /** At value × moves + move, the value after the move. */
    readonly after: Uint16Array,
    readonly read: (state: State) => number[],
  ) {
    super();
    this.count = after.length / moveCount;
  }

  turn(value: number, { values, indices, moves }: Column, start: number, end: number): void {
    const { after, moveCount } = this;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      values[at] = indices[at] = after[value * moveCount + move];
    }
  }
}

/** The place of a code in a sorted list that has it. */
export function placeOf(codes: Int32Array, code: number): number {
  let place = 0;
  for (let step = 1 << (31 - Math.clz32(codes.length)); step > 0; step >>= 1) {
    if (place + step < codes.length && codes[place + step] <= code) place += step;
  }
  return place;
}

/** Numbers the codes that the phase's moves can reach from a solved cube. */
export function listed({ size, moves, tableFile }: Setting, trait: Trait): Listed {
  const codes = tableFile.keep(Int32Array, () => {
    const effects = moves.map((move) => trait.effectOf(move));
    const reached = new Set([trait.read(solvedState(size))[0]]);
    for (const code of reached) for (const effect of effects) reached.add(effect(code));
    return Int32Array.from(reached).sort();
  });
  const after = tableFile.keep(Uint16Array, () => {
    const effects = moves.map((move) => trait.effectOf(move));
    return new Uint16Array(codes.length * moves.length).map((_, entry) =>
      placeOf(codes, effects[entry % moves.length](codes[Math.floor(entry / moves.length)])),
    );
  });
  return new Listed(moves.length, after, (state) => trait.read(state).map((code) => placeOf(codes, code)));
}

/** Two coordinates as one. Its table knows how they get in each other's way; two tables would not. */
export class Product extends Dense {
  readonly count: number;

  constructor(
    private readonly first: Listed,
    private readonly second: Listed,
  ) {
    super();
    this.count = first.count * second.count;
  }

  read(state: State): number[] {
    const firsts = this.first.read(state);
    const seconds = this.second.read(state);
    return (firsts.length > 1 ? firsts : seconds).map(
      (_, choice) => chosen(firsts, choice) * this.second.count + chosen(seconds, choice),
    );
  }

  turn(value: number, { values, indices, moves }: Column, start: number, end: number): void {
    const { after: firstMoveTable } = this.first;
    const { after: secondMoveTable, count, moveCount } = this.second;
    const firstRow = ((value / count) | 0) * moveCount;
    const secondRow = (value % count) * moveCount;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      values[at] = indices[at] = firstMoveTable[firstRow + move] * count + secondMoveTable[secondRow + move];
    }
  }
}

/** A product small enough to be listed, and so to be part of another. */
export function merged({ moves, tableFile }: Setting, first: Listed, second: Listed): Listed {
  const product = new Product(first, second);
  const after = tableFile.keep(Uint16Array, () => {
    const all = new Uint16Array(product.count * moves.length);
    const turned = new Column(moves.length);
    for (let value = 0; value < product.count; value++) {
      product.turn(value, turned, 0, moves.length);
      all.set(turned.values, value * moves.length);
    }
    return all;
  });
  return new Listed(moves.length, after, (state) => product.read(state));
}
