import { batch, effect, type Signal, signal } from "@preact/signals";
import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { Animator } from "../../view/animator";
import type { App } from "../app";

/** The picture's cube, which follows the cube on show. */
export class Motion {
  readonly animator: Animator;
  /** The position that the picture has reached, and whether it is between two, as of the last frame. */
  readonly drawnState: Signal<State>;
  readonly isMoving = signal(false);

  constructor(private readonly app: App) {
    this.animator = new Animator(app.shown.state.peek());
    this.drawnState = signal(this.animator.state);
    effect(() => {
      this.animator.show(app.shown.state.value);
      this.publish();
    });
  }

  publish(): void {
    batch(() => {
      this.drawnState.value = this.animator.state;
      this.isMoving.value = this.animator.isMoving || this.animator.isGripped;
    });
  }

  /** Makes a change that turns the cube on show by `moves`. Any other change makes the picture jump. */
  animate(moves: readonly Move[], change: () => void): void {
    const { platform, settings, shown } = this.app;
    batch(() => {
      change();
      this.animator.show(shown.state.peek(), platform.prefersReducedMotion() ? [] : moves);
      this.publish();
    });
    if (moves.length === 1 && settings.sound.peek()) platform.playSound("turn");
  }
}
