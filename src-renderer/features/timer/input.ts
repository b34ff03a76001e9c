import type { ComponentType } from "preact";
import type { KeyInput } from "../../app/activity";
import type { Text } from "../../core/language/text";
import type { Session, Solve } from "../../core/timer/solve";

/** What an input knows of a solve better than the clock does: a hardware timer's reading, a smart cube's moves. */
export type Measured = Partial<Pick<Solve, "ms" | "moves" | "times" | "incomplete" | "assisted">>;

/** Hands that wait to start: the digits are red, and then green. */
export type Hands = "holding" | "ready";

/**
 * What starts and stops the clock: the space bar, the cube on the screen, or a device.
 * It drives `Attempts`, and the Timer asks it what to show. Its methods may read signals.
 */
export interface TimerInput {
  /** Whether it can time that session's solves now. Of those that can, the last one added is used. */
  serves(session: Session): boolean;
  /** The desk's cube is on the stage, in place of a picture of the scramble. */
  readonly showsCube?: boolean;
  /** What to do next. It stands under the digits until the clock runs. */
  instruction(): Text | undefined;
  hands?(): Hands | undefined;
  /** Takes the place of the scramble's text, to tick it off. */
  readonly Scramble?: ComponentType;
  /** Says whether it used the key. */
  onKey?(key: KeyInput): boolean;
  /** Asked however an attempt that it began ends. */
  measured?(): Measured;
  /** Esc was pressed or the Timer was left: forget any start that was being prepared. */
  cancel?(): void;
}
