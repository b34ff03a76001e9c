import { batch, signal } from "@preact/signals";
import type { Move } from "../core/cube/move";
import { Animator } from "../view/animator";
import { shownState } from "./state";

export const animator = new Animator(shownState.peek());

/** The animator's position, and whether it is between two, as of the last frame. */
export const restingState = signal(animator.state);
export const moving = signal(false);

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return reducedMotion.matches;
}

export function publishMotion(): void {
  batch(() => {
    restingState.value = animator.state;
    moving.value = animator.isMoving || animator.isGripped;
  });
}

/** Makes a change that turns the cube on show by `moves`. Any other change makes the picture jump. */
export function animate(moves: readonly Move[], change: () => void): void {
  batch(() => {
    change();
    animator.show(shownState.peek(), prefersStillness() ? [] : moves);
    publishMotion();
  });
}
