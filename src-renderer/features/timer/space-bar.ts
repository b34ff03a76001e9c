import { signal } from "@preact/signals";
import { withStart } from "../../core/game/attempt";
import type { Attempts } from "./attempts";

export const HOLD_MS = 300;

/** Times a real cube: hold Space until ready, let go to start, and stop with any key. Times are the events' own. */
export class SpaceBar {
  /** When Space went down, while it is held for a start. */
  readonly heldSince = signal<number | undefined>(undefined);
  /** Space is down, and letting go will begin the inspection. */
  #willInspect = false;
  #isStopping = false;

  constructor(private readonly attempts: Attempts) {}

  /** The hand that stopped the clock is still down, and whatever else it hits means nothing. */
  get isStopping(): boolean {
    return this.#isStopping;
  }

  press(at: number): void {
    if (this.attempts.inspects && !this.attempts.isUnderway.peek()) this.#willInspect = true;
    else this.heldSince.value ??= at;
  }

  release(at: number): void {
    const heldMs = at - (this.heldSince.peek() ?? at);
    const willInspect = this.#willInspect;
    this.cancel();
    if (willInspect) this.attempts.begin(at);
    if (heldMs < HOLD_MS) return;
    if (!this.attempts.isUnderway.peek()) this.attempts.begin(at);
    const underway = this.attempts.current.peek();
    if (underway) this.attempts.update(withStart(underway.attempt, at));
  }

  stop(at: number): void {
    this.#isStopping = true;
    this.attempts.finish(at);
  }

  /** Any key has come up. */
  lift(): void {
    this.#isStopping = false;
  }

  /** Forgets that Space is down, as when the window loses the keyboard. */
  cancel(): void {
    this.heldSince.value = undefined;
    this.#willInspect = false;
    this.#isStopping = false;
  }
}
