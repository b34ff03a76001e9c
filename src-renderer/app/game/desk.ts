import { batch, computed, effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { isRotation } from "../../core/cube/move";
import { isSolved, type Size, solvedState } from "../../core/cube/state";
import { type Game, movesTo, newGame, play, seek } from "../../core/game/game";
import { movesOf } from "../../core/game/history";
import { describeMove } from "../../core/language/describe-move";
import type { PlaceId } from "../../shared/commands/places";
import { fromSaved, type SavedGame } from "../../shared/formats/saved-game";
import type { Activity, Change } from "../activity";
import type { App } from "../app";
import { GameClock } from "./game-clock";
import type { GameStore } from "./game-store";
import type { Turn } from "./turns";

/** Time spent thinking is saved this often. */
const CLOCK_SAVE_MS = 5000;

/** Hears of a desk's game, whatever activity is on. */
export interface DeskWatcher {
  afterMoves?(change: Change): void;
  /** Another game is about to take this one's place. */
  beforeLeaving?(): void;
}

/** A place's game, its clock, and what is being done with them. Every change of a game passes through here. */
export class Desk {
  readonly #game = signal(newGame(solvedState(3)));
  readonly #activity = signal<Activity | undefined>(undefined);
  readonly #watchers: DeskWatcher[] = [];
  #loading?: Promise<void>;
  /** The solution that the player's own moves replaced. Undoing them brings it back. */
  #takenOver?: { readonly game: Game; readonly activity: Activity };

  readonly game = computed(() => this.#game.value);
  readonly activity = computed(() => this.#activity.value);
  readonly clock = new GameClock(() => this.app.platform.now());
  /** The side panel to show while the activity has none. */
  readonly panel = signal<ComponentType | undefined>(undefined);
  readonly size = computed(() => this.#game.value.size);
  readonly solved = computed(() => isSolved(this.#game.value.position));
  readonly timeline = computed(() => this.#activity.value?.timeline?.());
  /** The game's own cube is on the stage, and can be turned. */
  readonly playing = computed(
    (): boolean => (this.app.places.get(this.place)?.showsGame() ?? true) && !this.#activity.value?.cube,
  );

  constructor(
    private readonly app: App,
    readonly place: PlaceId,
    private readonly usualStore: GameStore | undefined,
  ) {
    effect(() => {
      if (!this.clock.isRunning.value) return undefined;
      const timer = setInterval(() => this.save(), CLOCK_SAVE_MS);
      return () => clearInterval(timer);
    });
  }

  /** Takes up the game that was left here. Only the first call reads it. */
  load(): Promise<void> {
    this.#loading ??= this.#store.load().then((saved) => this.#open(saved, this.app.settings.size.peek()));
    return this.#loading;
  }

  watch(watcher: DeskWatcher): void {
    this.#watchers.push(watcher);
  }

  start(activity: Activity | undefined): void {
    batch(() => {
      const before = this.#activity.peek();
      this.#activity.value = activity;
      if (before !== activity) before?.leave?.();
      if (activity?.Panel && this.#isOnShow) this.app.sheet.value = undefined;
      if (activity?.cube) this.pauseClock();
    });
  }

  /** Back to free play. */
  stop(): void {
    this.start(undefined);
  }

  /** Starts another game. With `animated`, its scramble is seen being made. */
  begin(next: Game, { animated = false } = {}): void {
    const { motion } = this.app;
    this.#leaveGame();
    if (animated) motion.animate([], () => this.#show({ ...next, position: next.start }, 0));
    motion.animate(animated ? movesOf(next.history) : [], () => this.#show(next, 0));
    this.#store.replace(next);
  }

  /** Goes on with a game that the store hands over. Without one, it is a solved cube if a size is given. */
  async replaceWith(fetch: () => Promise<SavedGame | undefined>, size?: Size): Promise<void> {
    this.#leaveGame();
    const saved = await fetch();
    const nextSize = saved?.size ?? size;
    if (nextSize === undefined) return;
    this.#open(saved, nextSize);
    await this.app.features.resumeHelp(this);
  }

  /** Changes the game in a way that turns nothing. */
  amend(next: Game): void {
    if (next.history !== this.#game.peek().history) this.#takenOver = undefined;
    this.#game.value = next;
    this.save();
  }

  /** The player's own moves. They come through `app.turns`. */
  play({ moves, at, isTyped }: Turn): void {
    const by = isTyped ? "typing" : "hand";
    const before = this.#game.peek();
    const after = play(before, moves);
    const activity = this.#activity.peek();
    if (activity?.timeline && !activity.cube) this.#takenOver = { game: before, activity };
    if (by === "hand" && moves.some((move) => !isRotation(before.size, move)))
      this.clock.setUnderWay(true, at);
    this.#advance({ before, after, moves, at, by });
  }

  /** Undo, redo and every jump through the history. */
  seekTo(cursor: number): void {
    const before = this.#game.peek();
    const sought = seek(before, cursor);
    if (sought.cursor === before.cursor) return;
    const restored = this.#takenOver && sought.cursor <= this.#takenOver.game.cursor && this.#takenOver;
    batch(() => {
      if (restored) {
        this.#takenOver = undefined;
        this.start(restored.activity);
      }
      const after = restored ? seek(restored.game, sought.cursor) : sought;
      const moves = movesTo(before, sought.cursor);
      this.#advance({ before, after, moves, at: this.app.platform.now(), by: "history" });
    });
  }

  save(): void {
    this.#store.update(this.#game.peek(), this.clock.elapsedMs);
  }

  /** The clock then waits for the next turn. */
  pauseClock(): void {
    const wasRunning = this.clock.isRunning.peek();
    this.clock.setUnderWay(false);
    if (wasRunning) this.save();
  }

  setVisible(isVisible: boolean): void {
    const wasRunning = this.clock.isRunning.peek();
    this.clock.setVisible(isVisible);
    if (wasRunning) this.save();
  }

  get #store(): GameStore {
    const store = this.app.places.get(this.place)?.store ?? this.usualStore;
    if (!store) throw new Error(`The place ${this.place} has no store for its game`);
    return store;
  }

  get #isOnShow(): boolean {
    return this.app.places.id.peek() === this.place;
  }

  #leaveGame(): void {
    for (const watcher of this.#watchers) watcher.beforeLeaving?.();
    this.pauseClock();
  }

  #open(saved: SavedGame | undefined, size: Size): void {
    this.#show(saved ? fromSaved(saved) : newGame(solvedState(size)), saved?.elapsedMs ?? 0);
    this.#store.opened?.(this.#game.peek(), saved !== undefined);
  }

  #show(next: Game, elapsedMs: number): void {
    batch(() => {
      this.stop();
      this.#takenOver = undefined;
      this.#game.value = next;
      this.clock.set(elapsedMs);
      if (this.#isOnShow) this.app.notices.dismissPassing();
    });
  }

  #advance(change: Change): void {
    const { camera, motion, notices } = this.app;
    const { after, moves, at } = change;
    motion.animate(moves, () => {
      this.#game.value = after;
      if (this.solved.peek()) this.clock.setUnderWay(false, at);
      notices.dismissAll(({ kind }) => kind === "refusal");
      if (moves.length === 1) notices.announce(describeMove(after.size, moves[0]));
      this.#activity.peek()?.afterMoves?.(change);
    });
    // The player may look around during help, which speaks of the home view.
    const activity = this.#activity.peek();
    if (activity && !activity.keepsView && this.#isOnShow) camera.faceHome();
    this.save();
    for (const watcher of this.#watchers) watcher.afterMoves?.(change);
  }
}
