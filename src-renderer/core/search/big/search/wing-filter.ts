import type { Move } from "../../../cube/move";
import type { State } from "../../../cube/state";
import { allWings, piecesIn } from "../pieces/edges";
import { destinationsOf } from "../pieces/trait";
import { DEEPEST } from "./search";

const WINGS = 24;
const EDGES = 12;
/** A set of slots has a bit for each. */
export const HIGH_SLOTS = (1 << EDGES) - 1;

/**
 * Follows a 4×4's wings along a path. It passes a cube whose high slots hold one wing of each edge, an
 * even number of them strangers there: one in 1,320. The moves that keep high wings high can pair such a cube.
 */
export class WingFilter {
  private readonly row = allWings(4);
  /** At move × 24 + slot, where the slot's wing goes. */
  private readonly destinations: Uint8Array;
  /** At depth × 24 + wing, its slot. */
  private readonly slots = new Uint8Array((DEEPEST + 1) * WINGS);

  constructor(moves: readonly Move[]) {
    this.destinations = Uint8Array.from(moves.flatMap((move) => destinationsOf(4, this.row.facelets, move)));
  }

  /** Begins a path, and tells whether the cube passes as it is. */
  begin(state: State): boolean {
    for (const [slot, wing] of piecesIn(state, this.row).entries()) this.slots[wing] = slot;
    return this.passes(0, HIGH_SLOTS);
  }

  /** The path's move at this depth is now `move`. */
  follow(depth: number, move: number): void {
    const { slots, destinations } = this;
    for (let at = depth * WINGS; at < (depth + 1) * WINGS; at++)
      slots[at + WINGS] = destinations[move * WINGS + slots[at]];
  }

  /** The slots from which a move takes wings to those of `after`. */
  slotsBefore(move: number, after: number): number {
    let before = 0;
    for (let slot = 0; slot < WINGS; slot++)
      before |= ((after >> this.destinations[move * WINGS + slot]) & 1) << slot;
    return before;
  }

  /** Whether the cube at this depth passes once the wings in the slots of `high` have gone to the high ones. */
  passes(depth: number, high: number): boolean {
    const { slots } = this;
    let strangers = 0;
    let areSplit = 1;
    // Most cubes fail early, but a branch for each edge would cost more than it saves.
    for (let at = depth * WINGS; at < depth * WINGS + EDGES && areSplit === 1; at += 4) {
      for (let wing = at; wing < at + 4; wing++) {
        const stranger = high >> slots[wing + EDGES];
        areSplit &= (high >> slots[wing]) ^ stranger;
        strangers ^= stranger;
      }
    }
    return areSplit === 1 && (strangers & 1) === 0;
  }
}
