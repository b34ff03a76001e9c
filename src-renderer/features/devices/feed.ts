import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { invertMoves, isRotation, type Move } from "../../core/cube/move";
import { applyMoves, type State } from "../../core/cube/state";
import { holdOf, readAsAsked } from "../../core/devices/centres";
import {
  afterTurn,
  correctionOf,
  hasArrived,
  type Itinerary,
  itineraryFrom,
} from "../../core/devices/itinerary";

/** One side of an asked slice waits this long for the other, before it counts as a turn of its own. */
const SLICE_PATIENCE_MS = 1500;
/** A cube cannot report a rotation, so one that is asked for is shown for this long and then taken as made. */
const ROTATION_MS = 1500;

/** Makes a real cube's turns in a desk's game, as the moves that were asked for where they can be those. */
export class Feed {
  /** Turns that are a part of a move, and so not yet in the game. */
  pending: readonly Move[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly app: App) {}

  /** `before` is the cube before the turn. A timeline takes no slip: the turns that would undo it are given back. */
  turn(desk: Desk, before: State, turn: Move, at: number): readonly Move[] | undefined {
    const [line, followed] = [desk.timeline.peek(), this.onTimeline(desk, before)];
    if (!line || !followed || hasArrived(followed)) {
      this.pending = [...this.pending, turn];
      this.#play(desk, at, () => this.#asked(desk));
      return undefined;
    }
    const after = afterTurn(followed, turn);
    this.pending = after.since;
    if (after.index !== line.index) line.goTo(after.index);
    return correctionOf(after).length > 0 ? invertMoves(after.since) : undefined;
  }

  /** The desk's timeline, from where a cube is on it. The player may have looked ahead. */
  onTimeline(desk: Desk, cube: State): Itinerary | undefined {
    const line = desk.timeline.peek();
    if (!line) return undefined;
    const start = applyMoves(desk.game.peek().position, invertMoves(line.moves.slice(0, line.index)));
    const whole = itineraryFrom(start, line.moves);
    const base = applyMoves(cube, invertMoves(this.pending));
    const index = [whole.states.lastIndexOf(base, line.index), whole.states.indexOf(base)].find(
      (at) => at >= 0,
    );
    return index === undefined ? undefined : { ...whole, index, since: this.pending };
  }

  /** Waits for what may never be reported: the rest of a slice, or a rotation. */
  wait(desk: Desk): void {
    const { platform, playback, shown, turns } = this.app;
    const [line, asked] = [desk.timeline.peek(), this.#asked(desk)];
    const due = asked.every((move) => isRotation(3, move)) ? asked.at(0) : shown.arrow.peek();
    if (this.pending.length > 0) {
      if (!line) this.#after(SLICE_PATIENCE_MS, () => this.#play(desk, platform.now(), () => []));
    } else if (due && isRotation(3, due) && !playback.isPlaying.peek())
      this.#after(ROTATION_MS, () =>
        line ? line.goTo(line.index + 1) : turns.make({ moves: [due], at: platform.now() }),
      );
  }

  stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #after(ms: number, act: () => void): void {
    const timer = setTimeout(() => this.app.queue.enqueue(() => timer === this.#timer && act()), ms);
    this.#timer = timer;
  }

  #asked(desk: Desk): readonly Move[] {
    const arrow = this.app.shown.arrow.peek();
    return desk.activity.peek()?.asked?.() ?? (arrow ? [arrow] : []);
  }

  #play(desk: Desk, at: number, asked: () => readonly Move[]): void {
    while (this.pending.length > 0) {
      const reading = readAsAsked(holdOf(desk.game.peek().position), this.pending, asked());
      if (!reading) return;
      this.pending = reading.rest;
      for (const move of reading.moves) this.app.turns.make({ moves: [move], at });
    }
  }
}
