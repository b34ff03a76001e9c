import type { Move } from "../../../cube/move";
import { type State, sourcesOf } from "../../../cube/state";

/**
 * Something about a cube that fits in one number, its code, and whose next code follows from the
 * code and the move alone.
 */
export interface Trait {
  /** The code, or one for each choice if the solver may choose what to aim for. The plainest comes first. */
  read(state: State): number[];
  effectOf(move: Move): (code: number) => number;
}

/** A trait with a bit for each of some facelets, which travels with the sticker. */
export interface Marks extends Trait {
  readonly facelets: readonly number[];
}

/** For each of the facelets, the one among them to which the move takes its sticker. */
export function destinationsOf(size: number, facelets: readonly number[], move: Move): number[] {
  const sources = sourcesOf(size, move);
  const arrivals = facelets.map((facelet) => sources[facelet]);
  return facelets.map((facelet) => arrivals.indexOf(facelet));
}

export function marks(size: number, facelets: readonly number[], read: Trait["read"]): Marks {
  return {
    facelets,
    read,
    effectOf(move) {
      const destinations = destinationsOf(size, facelets, move);
      return (code) => destinations.reduce((moved, to, from) => moved | (((code >> from) & 1) << to), 0);
    },
  };
}

/** The number whose bits tell which items pass the test. */
export function bitsOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.reduce((bits: number, item, index) => (test(item) ? bits | (1 << index) : bits), 0);
}

export function countBits(bits: number): number {
  const twos = bits - ((bits >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
