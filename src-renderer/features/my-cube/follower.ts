import { batch, computed, signal } from "@preact/signals";
import type { Timeline } from "../../app/activity";
import type { App } from "../../app/app";
import type { GameStore } from "../../app/game/game-store";
import type { KeptDocument } from "../../app/kept-document";
import type { Move } from "../../core/cube/move";
import { sameMove } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import type { Followed } from "../../core/following/slips";
import { newGame, withFuture } from "../../core/game/game";
import { movesOf } from "../../core/game/history";
import type { Guide, MyCubeDocument } from "../../shared/documents/my-cube";
import { toSaved } from "../../shared/formats/saved-game";
import type { Lesson } from "./jobs";
import { placeInLesson } from "./place-in-lesson";

/** A solution for a real cube, before it is followed. */
export interface NewGuide extends Omit<Guide, "game"> {
  readonly start: State;
  readonly moves: readonly Move[];
}

/** Where the player is in the solution of their real cube. The solution is the desk's game. */
export class Follower {
  readonly guide = computed(() => this.document.content.value.guide);
  readonly pace = computed(() => this.document.content.value.pace);
  /** The guide's explanations, which are not stored. */
  readonly lesson = signal<Lesson | undefined>(undefined);

  readonly #game = computed(() => this.app.desks.myCube.game.value);
  readonly #history = computed(() => this.#game.value.history);
  readonly size = computed(() => this.#game.value.size);
  readonly moves = computed(() => movesOf(this.#history.value));
  readonly made = computed(() => this.#game.value.cursor);
  readonly isBegun = computed(() => this.guide.value?.begun === true);
  readonly isFinished = computed(() => this.made.value === this.moves.value.length);
  /** The cube that the player should have in hand. */
  readonly state = computed(() => this.#game.value.position);
  readonly followed = computed(
    (): Followed => ({ start: this.#game.value.start, moves: this.moves.value, made: this.made.value }),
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

  /** The game is stored with its guide, so that the two cannot part. */
  readonly store: GameStore = {
    load: async () => this.guide.peek()?.game,
    replace: (game) => this.#change({ game: toSaved(game, 0) }),
    update: (game) => this.store.replace(game),
  };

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

  take({ start, moves, ...guide }: NewGuide, lesson?: Lesson): void {
    const game = withFuture(
      newGame(start, [], { assisted: true, palette: guide.palette }),
      moves.map((move) => ({ move, by: "solver" })),
    );
    batch(() => {
      this.app.playback.pause();
      this.lesson.value = lesson;
      this.document.change({ guide: { ...guide, game: toSaved(game, 0) } });
      this.app.desks.myCube.amend(game);
    });
  }

  setPace(pace: MyCubeDocument["pace"]): void {
    this.document.change({ pace });
  }

  begin(): void {
    if (!this.isBegun.peek()) this.#change({ begun: true });
  }

  showHold(): void {
    this.#change({ begun: this.isFinished.peek() });
  }

  goTo(index: number): void {
    const isLastMove = index === this.moves.peek().length && index === this.made.peek() + 1;
    this.begin();
    this.app.desks.myCube.seekTo(index);
    if (isLastMove) this.app.celebrate();
  }

  /** A real cube has made these moves. Says whether they were the next ones. */
  follow(moves: readonly Move[]): boolean {
    const reached = this.made.peek() + moves.length;
    const isNext = moves.every((move, index) => {
      const asked = this.moves.peek().at(this.made.peek() + index);
      return asked && sameMove(move, asked);
    });
    if (isNext) this.goTo(reached);
    return isNext;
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
