import { moveThrough } from "../../core/cube/hold";
import { isRotation, type Move } from "../../core/cube/move";
import type { App } from "../app";

/** The player's moves, from whichever device. */
export interface Turn {
  readonly moves: readonly Move[];
  /** The time of the input, on the platform's clock. */
  readonly at: number;
  /** They are named as the player sees the cube, who may have looked round it. Otherwise, as the game holds it. */
  readonly isAsSeen?: boolean;
  /** Typed moves start no clock. */
  readonly isTyped?: boolean;
}

/** The one door for turns. The keyboard, the pointer, the move pad, typed text and smart cubes all use it. */
export class Turns {
  constructor(private readonly app: App) {}

  /** Makes a turn after the input that came before it. Give a function if the moves depend on the cube as it is then. */
  enter(turn: Turn | (() => Turn)): void {
    this.app.queue.enqueue(() => this.make(typeof turn === "function" ? turn() : turn));
  }

  /** Makes it now, from inside a queued task. As with a key, the activity and the place are offered it first. */
  make({ isAsSeen, ...given }: Turn): void {
    const { camera, places, shown } = this.app;
    const desk = this.app.desk.peek();
    const isRegrip = given.moves.every((move) => isRotation(shown.size.peek(), move));
    if (isAsSeen && !given.isTyped && isRegrip && camera.glance(given.moves)) return;
    const unseen = (move: Move): Move => moveThrough(shown.size.peek(), camera.hold.peek(), move);
    const turn = isAsSeen ? { ...given, moves: given.moves.map(unseen) } : given;
    if (turn.moves.length === 0) return;
    if (desk.activity.peek()?.onTurn?.(turn) || places.current.peek()?.onTurn?.(turn)) return;
    if (desk.playing.peek()) desk.play(turn);
  }
}
