import { FLIPS, ORDERS, TWISTS } from "./coordinates";
import type { Lookout } from "./lookout";
import { entryOf, type Tables } from "./tables";
import { ALL_TURNS, firstTurn, NO_TURN, PHASE_TWO_TURNS, TURN_COUNT, type TurnSet } from "./turns";

/** A cube as phase one sees it. */
export interface PhaseOneStart {
  readonly twist: number;
  readonly flip: number;
  /** The slice edges' placement. */
  readonly slice: number;
  readonly corners: number;
  readonly distance: number;
}

/** A path that leaves phase one's goal needs this many turns to come back, as `R L' U2 R' L` does. */
const SHORTEST_DETOUR = 5;

function remainderAt(tables: Tables, twist: number, flip: number, slots: number): number {
  const entry = entryOf(tables.flipSliceClasses[slots * FLIPS + flip], twist, tables.twistImages, TWISTS);
  return (tables.phaseOneDistances[entry >> 2] >> ((entry & 3) << 1)) & 3;
}

/** Those of `turns` that lead to a distance with one of the `remainders`, a bit for each. */
function turnsLeadingTo(
  tables: Tables,
  remainders: number,
  turns: TurnSet,
  twist: number,
  flip: number,
  slots: number,
): TurnSet {
  const { twistAfter, flipAfter, sliceSlotsAfter } = tables;
  let found = 0;
  // No branch hangs on the large table here, so the processor fetches all its entries at once.
  for (let rest = turns; rest !== 0; rest &= rest - 1) {
    const turn = firstTurn(rest);
    const remainder = remainderAt(
      tables,
      twistAfter[twist * TURN_COUNT + turn],
      flipAfter[flip * TURN_COUNT + turn],
      sliceSlotsAfter[slots * TURN_COUNT + turn],
    );
    found |= ((remainders >> remainder) & 1) << turn;
  }
  return found;
}

/** The table holds only remainders, so this counts the steps downhill to the goal. */
export function phaseOneDistance(tables: Tables, twist: number, flip: number, slots: number): number {
  const nearer = (remainderAt(tables, twist, flip, slots) + 2) % 3;
  const downhill = turnsLeadingTo(tables, 1 << nearer, ALL_TURNS, twist, flip, slots);
  if (downhill === 0) return 0;
  const turn = firstTurn(downhill);
  return (
    1 +
    phaseOneDistance(
      tables,
      tables.twistAfter[twist * TURN_COUNT + turn],
      tables.flipAfter[flip * TURN_COUNT + turn],
      tables.sliceSlotsAfter[slots * TURN_COUNT + turn],
    )
  );
}

/**
 * Lists the ways to orient every piece and bring the slice's edges into the slice. Its table is
 * exact, so it hardly takes a step that does not lead to one.
 */
export class PhaseOne {
  /** The turns of the way just found; the last is at index 0, as they are stored by turns left. */
  readonly path = new Uint8Array(32);

  constructor(
    private readonly tables: Tables,
    private readonly lookout: Lookout,
    private readonly arrive: (corners: number, sliceOrder: number, lastTurn: number) => void,
  ) {}

  /** Calls `arrive` for each way of exactly `length` turns. */
  list({ twist, flip, slice, corners, distance }: PhaseOneStart, length: number): void {
    if (distance > length) return;
    if (length === 0) this.arrive(corners, slice % ORDERS, NO_TURN);
    else this.descend(twist, flip, slice, corners, distance, length, NO_TURN);
  }

  private descend(
    twist: number,
    flip: number,
    slice: number,
    corners: number,
    distance: number,
    left: number,
    lastTurn: number,
  ): void {
    if ((distance === 0 && left < SHORTEST_DETOUR) || this.lookout.step()) return;
    const { tables } = this;
    const slots = (slice / ORDERS) | 0;
    const nearer = (distance + 2) % 3;
    const spare = left - distance;
    let turns = tables.followers[lastTurn];
    // A way that ends in a turn of phase two is a shorter way, and phase two has tried that turn.
    if (left === 1) turns &= ~PHASE_TWO_TURNS;
    if (spare < 2)
      turns = turnsLeadingTo(tables, (1 << nearer) | (spare << (distance % 3)), turns, twist, flip, slots);

    for (; turns !== 0; turns &= turns - 1) {
      const turn = firstTurn(turns);
      this.path[left - 1] = turn;
      const nextSlice = tables.placementAfter[slice * TURN_COUNT + turn];
      const nextCorners = tables.cornersAfter[corners * TURN_COUNT + turn];
      if (left === 1) {
        this.arrive(nextCorners, nextSlice % ORDERS, turn);
        continue;
      }
      const nextTwist = tables.twistAfter[twist * TURN_COUNT + turn];
      const nextFlip = tables.flipAfter[flip * TURN_COUNT + turn];
      const rise =
        spare === 0
          ? 0
          : (remainderAt(tables, nextTwist, nextFlip, (nextSlice / ORDERS) | 0) + 3 - nearer) % 3;
      this.descend(nextTwist, nextFlip, nextSlice, nextCorners, distance - 1 + rise, left - 1, turn);
    }
  }
}
