import type { TurnSet } from "../two-phase/turns";
import { Stop } from "./axis";
import { InverseStop } from "./inverse-cells";
import { SLOTS } from "./inverse-sums";

/** Enough for long runs of look-ups, and few enough to stay in the processor's cache. */
export const BATCH_SIZE = 64;

/** The cube after some turns of a proof. */
export class Branch {
  /** Its place in the batch of the step before, and the turn that led from there. */
  parent = 0;
  turn = 0;
  /** The next turns that have not been ruled out. */
  turns: TurnSet = 0;

  /** One for each axis. */
  readonly stops = [new Stop(), new Stop(), new Stop()];
  /** The axis to survey next. */
  axis = 0;
  /** A bit for each axis, not yet surveyed, that could reach its goal before the last turn. */
  mayBeEarly = 0;
  /** The turns after which a surveyed axis could. */
  early: TurnSet = 0;

  /** For the inverse: what the cube's slots hold, and a stop for each axis. */
  readonly contents = new Uint8Array(SLOTS);
  readonly inverse = [new InverseStop(), new InverseStop(), new InverseStop()];
}

/** Branches of the same number of turns. They are used again and again, so that a proof makes no garbage. */
export class Batch {
  readonly branches = Array.from({ length: BATCH_SIZE }, () => new Branch());
  count = 0;

  add(): Branch {
    return this.branches[this.count++];
  }
}
