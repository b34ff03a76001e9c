import { signal } from "@preact/signals";
import { type Clock, elapsed, started, stopped } from "../core/game/clock";

export const clock = signal<Clock>({ banked: 0 });

let underWay = false;
let visible = true;

function update(now: number): void {
  clock.value = (underWay && visible ? started : stopped)(clock.peek(), now);
}

export function elapsedNow(): number {
  return elapsed(clock.peek(), performance.now());
}

/** The clock stands at this time until the next turn. */
export function setClock(milliseconds: number): void {
  underWay = false;
  clock.value = { banked: milliseconds };
}

export function setUnderWay(isUnderWay: boolean, now = performance.now()): void {
  underWay = isUnderWay;
  update(now);
}

export function setVisible(isVisible: boolean): void {
  visible = isVisible;
  update(performance.now());
}
