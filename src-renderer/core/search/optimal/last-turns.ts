import { SOLVED_CUBIES } from "../../cube/cubies";
import { PhaseTwoCoordinates, placementsOf } from "../two-phase/phase-two-coordinates";
import type { Tables } from "../two-phase/tables";
import { firstTurn, NO_TURN } from "../two-phase/turns";

export const LAST_TURNS = 5;
const SLOT_BITS = 22;

function slotOf({ corners, edges, sliceOrder }: PhaseTwoCoordinates): number {
  return (
    Math.imul(Math.imul(corners, 0x9e3779b1) ^ ((edges << 5) | sliceOrder), 0x85ebca6b) >>> (32 - SLOT_BITS)
  );
}

/**
 * The axes do not tell one corner from another, and a pattern may look solved to them after millions
 * of paths. This knows every arrangement of the pieces near solved. Those that share a slot share the
 * least of their distances, which is still a lower bound.
 */
export class LastTurns {
  private readonly distances = new Uint8Array(1 << SLOT_BITS).fill(LAST_TURNS + 1);

  constructor(tables: Tables) {
    const end = new PhaseTwoCoordinates(tables);
    const path = new Uint8Array(LAST_TURNS);
    const visit = (length: number, lastTurn: number): void => {
      end.follow(path, length);
      const slot = slotOf(end);
      this.distances[slot] = Math.min(this.distances[slot], length);
      if (length === LAST_TURNS) return;
      for (let turns = tables.followers[lastTurn << 4]; turns !== 0; turns &= turns - 1) {
        path[length] = firstTurn(turns);
        visit(length + 1, path[length]);
      }
    };
    end.startAt(placementsOf(SOLVED_CUBIES));
    visit(0, NO_TURN);
  }

  /** The cube at the end of the end needs at least this many turns. */
  boundAt(end: PhaseTwoCoordinates): number {
    return this.distances[slotOf(end)];
  }
}
