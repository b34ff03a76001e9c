import { batch, computed, signal } from "@preact/signals";
import type { Timeline } from "../../app/activity";
import type { App } from "../../app/app";
import type { KeptDocument } from "../../app/kept-document";
import { invertMoves } from "../../core/cube/move";
import { algorithm } from "../../core/cube/notation";
import { applyMoves, sizeOf, solvedState } from "../../core/cube/state";
import type { Followed } from "../../core/following/slips";
import type { Guide, MyCubeDocument } from "../../shared/documents/my-cube";
import type { Lesson } from "./jobs";
import { placeInLesson } from "./place-in-lesson";

/** Where the player is in the solution of their real cube. Every step is stored. */
export class Follower {
  readonly guide = computed(() => this.document.content.value.guide);
  readonly pace = computed(() => this.document.content.value.pace);
  /** The guide's explanations, which are not stored. */
  readonly lesson = signal<Lesson | undefined>(undefined);

  readonly #start = computed(() => this.guide.value?.start ?? solvedState(3));
  readonly #printed = computed(() => this.guide.value?.moves ?? "");
  readonly size = computed(() => sizeOf(this.#start.value));
  readonly moves = computed(() => algorithm(this.#printed.value, this.size.value));
  readonly made = computed(() => this.guide.value?.made ?? 0);
  readonly isBegun = computed(() => this.guide.value?.begun === true);
  readonly isFinished = computed(() => this.made.value === this.moves.value.length);
  /** The cube that the player should have in hand. */
  readonly state = computed(() => applyMoves(this.#start.value, this.moves.value.slice(0, this.made.value)));
  readonly followed = computed(
    (): Followed => ({ start: this.#start.value, moves: this.moves.value, made: this.made.value }),
  );
  readonly timeline = computed(
    (): Timeline => ({
      moves: this.moves.value,
      index: this.made.value,
      goTo: (index) => this.goTo(index),
      // Playback divides this by the speed of the animation, which must not change the pace.
      pauseBefore: () => 1000 * this.pace.value * this.app.settings.speed.value,
    }),
  );

  constructor(
    private readonly app: App,
    private readonly document: KeptDocument<MyCubeDocument>,
  ) {}

  /** The part of the lesson that the move at this index belongs to. */
  placeAt(index: number): ReturnType<typeof placeInLesson> {
    const lesson = this.lesson.value;
    if (!lesson || index < (this.guide.value?.detour ?? 0)) return undefined;
    return placeInLesson(lesson, lesson.moves.length - (this.moves.value.length - index));
  }

  take(guide: Guide, lesson?: Lesson): void {
    batch(() => {
      this.app.playback.pause();
      this.lesson.value = lesson;
      this.document.change({ guide });
    });
  }

  setPace(pace: MyCubeDocument["pace"]): void {
    this.document.change({ pace });
  }

  begin(): void {
    this.#change({ begun: true });
  }

  showHold(): void {
    this.#change({ begun: this.isFinished.peek() });
  }

  goTo(index: number): void {
    const made = this.made.peek();
    const moves = this.moves.peek();
    const between = index > made ? moves.slice(made, index) : invertMoves(moves.slice(index, made));
    this.app.motion.animate(between, () => this.#change({ made: index, begun: true }));
    this.app.camera.faceHome();
    if (index === moves.length && index === made + 1) this.app.celebrate();
  }

  next(): void {
    if (!this.isBegun.peek()) this.begin();
    else if (!this.isFinished.peek()) this.goTo(this.made.peek() + 1);
  }

  /** Before the first move comes the picture of how to hold the cube. */
  back(): void {
    this.app.playback.pause();
    if (this.made.peek() > 0) this.goTo(this.made.peek() - 1);
    else this.showHold();
  }

  #change(change: Partial<Guide>): void {
    const guide = this.guide.peek();
    if (guide) this.document.change({ guide: { ...guide, ...change } });
  }
}
