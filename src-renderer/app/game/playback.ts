import { computed, effect, signal } from "@preact/signals";
import { applyMove } from "../../core/cube/state";
import type { Activity, Timeline } from "../activity";
import type { App } from "../app";

const PAUSE_BETWEEN_MOVES_MS = 240;

/** Plays, pauses and steps through the timeline on show. */
export class Playback {
  readonly timeline = computed(() => this.app.desk.value.timeline.value);
  readonly isPlaying = signal(false);
  /** When a replay's clock read zero. Counting from there, late timers do not add up. */
  #replayStart?: number;

  constructor(private readonly app: App) {}

  /** The move that the player sees being made, or else the next one. */
  indexOnScreen({ moves, index }: Pick<Timeline, "moves" | "index">): number {
    const drawn = this.app.motion.drawnState.value;
    const target = this.app.shown.state.value;
    const isTurning = index > 0 && drawn !== target && drawn.length === target.length;
    return isTurning && applyMove(drawn, moves[index - 1]) === target ? index - 1 : index;
  }

  /** Starts an activity that has a timeline, seen from the front. */
  show(activity: Activity, { paused = false } = {}): void {
    this.pause();
    this.app.desk.peek().start(activity);
    this.app.camera.faceHome();
    this.isPlaying.value = !paused;
  }

  pause(): void {
    this.isPlaying.value = false;
  }

  jumpTo(index: number): void {
    this.pause();
    const line = this.timeline.peek();
    line?.goTo(Math.min(line.moves.length, Math.max(0, index)));
  }

  stepBy(moves: number): void {
    this.jumpTo((this.timeline.peek()?.index ?? 0) + moves);
  }

  toggle(): void {
    const line = this.timeline.peek();
    if (line && line.index === line.moves.length) line.goTo(0);
    this.isPlaying.value = !this.isPlaying.peek();
  }

  /** From now on, makes the next move whenever it is due. */
  drive(): void {
    effect(() => {
      const line = this.timeline.value;
      if (!line || line.index >= line.moves.length) this.pause();
      if (!line || !this.isPlaying.value) {
        this.#replayStart = undefined;
        return undefined;
      }
      // A task that is waiting for an answer must find the cube as it was.
      if (this.app.queue.busy.value || (!line.times && this.app.motion.isMoving.value)) return undefined;
      const timer = setTimeout(() => this.#playNext(line), this.#waitBefore(line));
      return () => clearTimeout(timer);
    });
  }

  #waitBefore({ index, times, pauseBefore }: Timeline): number {
    if (!times) return (pauseBefore?.(index) ?? PAUSE_BETWEEN_MOVES_MS) / this.app.settings.speed.value;
    const now = this.app.platform.now();
    this.#replayStart ??= now + PAUSE_BETWEEN_MOVES_MS - times[index];
    return this.#replayStart + times[index] - now;
  }

  #playNext(line: Timeline): void {
    if (line.stopsAt?.(line.index + 1)) this.pause();
    line.goTo(line.index + 1);
  }
}
