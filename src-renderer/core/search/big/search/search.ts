import { AXIS_OF } from "../../../cube/face";
import { type Move, sameLayers } from "../../../cube/move";
import type { State } from "../../../cube/state";

/** A cube from which a phase may start, and how many moves it took to get there. */
export interface Start {
  readonly state: State;
  readonly length: number;
}

export interface Arrival<From extends Start> {
  readonly from: From;
  readonly moves: readonly Move[];
}

export interface Allowance {
  /** The time is about proportional to it. */
  readonly width: number;
  /** More ways than this are of no use. */
  readonly mostWays: number;
  /** Asked now and then. It tells the search to make do with less. */
  isLate(): boolean;
}

/**
 * Finds ways through a phase, or none if it gets lost. Starts and ways come shortest first, counted
 * from the scrambled cube.
 */
export type Search = <From extends Start>(starts: Iterator<From>, allowance: Allowance) => Arrival<From>[];

/** A narrower beam gets lost so often that it saves no time. */
export const NARROWEST = 2000;
/** A search that is this deep has lost its way. */
export const DEEPEST = 32;
/** No phase has so many moves that their numbers need more. */
export const MOVE_BITS = 6;
export const NO_MOVE = (1 << MOVE_BITS) - 1;

// A link tells how a cube was reached: its parent's place in the level before × 64 + the move, or for
// a start the complement of its number.
export const parentIn = (link: number): number => link >> MOVE_BITS;
export const moveIn = (link: number): number => (link < 0 ? NO_MOVE : link & NO_MOVE);

/** At last move × 64 + move, whether to try it. Parallel turns commute, so one order is enough. */
export function followersOf(moves: readonly Move[]): Uint8Array {
  const followers = new Uint8Array(1 << (2 * MOVE_BITS)).fill(1);
  moves.forEach((last, row) => {
    moves.forEach((move, column) => {
      if (AXIS_OF[move.face] === AXIS_OF[last.face] && (column < row || sameLayers(move, last)))
        followers[(row << MOVE_BITS) | column] = 0;
    });
  });
  return followers;
}
