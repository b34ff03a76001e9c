import { computed, signal } from "@preact/signals";
import { type Clock, elapsed, started, stopped } from "../../core/game/clock";

/** A game's time. It runs from a turn until the cube is solved, but not while it is out of sight. */
export class GameClock {
  readonly #clock = signal<Clock>({ banked: 0 });
  readonly isRunning = computed(() => this.#clock.value.runningSince !== undefined);
  #isUnderWay = false;
  #isVisible = true;

  constructor(private readonly now: () => number) {}

  get elapsedMs(): number {
    return elapsed(this.#clock.value, this.now());
  }

  /** The clock stands at this time until the next turn. */
  set(milliseconds: number): void {
    this.#isUnderWay = false;
    this.#clock.value = { banked: milliseconds };
  }

  setUnderWay(isUnderWay: boolean, at = this.now()): void {
    this.#isUnderWay = isUnderWay;
    this.#update(at);
  }

  setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#update(this.now());
  }

  #update(at: number): void {
    this.#clock.value = (this.#isUnderWay && this.#isVisible ? started : stopped)(this.#clock.peek(), at);
  }
}
