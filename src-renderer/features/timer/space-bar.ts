import { signal } from "@preact/signals";
import type { KeyInput } from "../../app/activity";
import type { Text } from "../../core/language/text";
import { timerText } from "../../shared/i18n/timer";
import type { Attempts } from "./attempts";
import type { Hands, TimerInput } from "./input";

/** A key or a hand that comes down again this soon has bounced. The fastest solves take twice as long. */
export const BOUNCE_MS = 200;

/** Times a real cube: hold Space until ready, let go to start, and stop with any key. Times are the events' own. */
export class SpaceBar implements TimerInput {
  readonly #hands = signal<Hands | undefined>(undefined);
  #heldSince?: number;
  #readyTimer?: ReturnType<typeof setTimeout>;
  /** Space is down, and letting go will begin the inspection. */
  #willInspect = false;
  #isResting = false;
  #bouncesUntil = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly attempts: Attempts,
    private readonly holdMs: () => number,
  ) {}

  serves(): boolean {
    return true;
  }

  instruction(): Text {
    const { inspects, isUnderway } = this.attempts;
    return inspects && !isUnderway.value ? timerText.spaceInspects : timerText.holdSpace;
  }

  hands(): Hands | undefined {
    return this.#hands.value;
  }

  onKey({ typed, repeat, at }: KeyInput): boolean {
    if (typed === "Space" && !repeat) this.press(at);
    return typed === "Space";
  }

  /** The hand that stopped the clock, or ended a phase, is still down. Whatever else it hits means nothing. */
  get isResting(): boolean {
    return this.#isResting;
  }

  press(at: number): void {
    if (this.#ignores(at) || this.#heldSince !== undefined || this.attempts.isRunning.peek()) return;
    this.#willInspect = this.attempts.inspects && !this.attempts.isUnderway.peek();
    if (this.#willInspect) return;
    this.#heldSince = at;
    this.#hands.value = "holding";
    this.#readyTimer = setTimeout(() => {
      this.#hands.value = "ready";
    }, this.holdMs());
  }

  release(at: number): void {
    const starts = this.#heldSince !== undefined && at - this.#heldSince >= this.holdMs();
    const inspects = this.#willInspect;
    this.cancel();
    if (starts) this.attempts.start(at);
    else if (inspects) this.attempts.begin(at);
    if (starts || inspects) this.#bouncesUntil = at + BOUNCE_MS;
  }

  /** Any key has come down while the clock runs. */
  stop(at: number): void {
    if (this.#ignores(at)) return;
    this.#isResting = true;
    this.attempts.endPhase(at);
  }

  /** Any key has come up. */
  lift(at: number): void {
    if (this.#isResting) this.#bouncesUntil = at + BOUNCE_MS;
    this.#isResting = false;
  }

  /** Forgets that Space is down, as when the window loses the keyboard. */
  cancel(): void {
    clearTimeout(this.#readyTimer);
    this.#hands.value = undefined;
    this.#heldSince = undefined;
    this.#willInspect = false;
    this.#isResting = false;
  }

  #ignores(at: number): boolean {
    return this.#isResting || at < this.#bouncesUntil;
  }
}
