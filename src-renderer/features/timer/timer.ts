import { computed, signal } from "@preact/signals";
import type { KeyInput } from "../../app/activity";
import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { type Size, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { eventOf } from "../../core/timer/events";
import type { Kind, Solve } from "../../core/timer/solve";
import TIMER, { type TimerChoices } from "../../shared/documents/timer";
import { Attempts } from "./attempts";
import { OnScreen } from "./on-screen";
import { Records } from "./records";
import { Scrambles } from "./scrambles";
import { Sessions } from "./sessions";
import { SpaceBar } from "./space-bar";

/** The Timer place's state, and what its keys mean. */
export class Timer {
  readonly choices: KeptDocument<TimerChoices>;
  readonly sessions: Sessions;
  readonly records: Records;
  readonly scrambles: Scrambles;
  readonly attempts: Attempts;
  readonly spaceBar: SpaceBar;
  readonly onScreen: OnScreen;
  readonly ready: Promise<unknown>;

  /** What has been typed of a time, while one is being typed. */
  readonly typedTime = signal<string | undefined>(undefined);
  /** The solve whose details are open. */
  readonly opened = signal<{ readonly id: string; readonly toComment?: boolean } | undefined>(undefined);
  /** Counts the times that the clock should take the keyboard back from a control. */
  readonly focusRequests = signal(0);

  readonly size = computed(() => eventOf(this.sessions.current.value.puzzle).size);
  /** An imported session may be of another timer's virtual puzzle, which can only be timed by hand here. */
  readonly kind = computed((): Kind => (this.size.value ? this.sessions.current.value.kind : "real"));
  /** A review or a drill has the stage. */
  readonly isLent = computed(
    () => this.app.desks.timer.activity.value !== undefined && !this.attempts.isUnderway.value,
  );

  constructor(private readonly app: App) {
    this.choices = keepDocument<TimerChoices>(app, TIMER, { recentSessions: [] });
    this.sessions = new Sessions(app, this.choices);
    this.records = new Records(app, this.sessions);
    this.scrambles = new Scrambles(app, this.choices);
    this.attempts = new Attempts(app, this.sessions, this.scrambles, this.records);
    this.spaceBar = new SpaceBar(this.attempts);
    this.onScreen = new OnScreen(app, this.sessions, this.scrambles, this.attempts);
    this.ready = Promise.all([this.sessions.ready, app.desks.timer.load()]).then(() => this.#followSession());
  }

  /** Shows a session, ready for its next solve. */
  choose(id: string): void {
    this.attempts.abandon();
    this.app.desks.timer.stop();
    this.sessions.choose(id);
    this.focusRequests.value++;
  }

  /** Closes a solve's details, and gives Space back to the clock. */
  backToClock(): void {
    this.opened.value = undefined;
    this.focusRequests.value++;
  }

  /** Stays in the present session if it is for such a cube. */
  chooseCube(kind: Kind, size: Size): void {
    const fits = this.kind.peek() === kind && this.size.peek() === size;
    this.choose((fits ? this.sessions.current.peek() : this.sessions.usual(kind, size)).id);
  }

  /** Times a solve's scramble again. */
  async retry({ scramble, puzzle }: Solve): Promise<void> {
    const { size } = eventOf(puzzle);
    if (size) this.chooseCube(this.kind.peek(), size);
    await this.timeScrambles([scramble]);
  }

  async timeScrambles(scrambles: readonly string[]): Promise<void> {
    this.attempts.abandon();
    this.scrambles.use(this.sessions.current.peek().puzzle, scrambles);
    if (this.kind.peek() === "virtual") await this.onScreen.begin();
  }

  onKey({ chord, typed, repeat, at }: KeyInput): boolean {
    if (this.isLent.peek()) return false;
    if (chord === "Escape" && this.attempts.isUnderway.peek() && !this.app.desks.timer.activity.peek()) {
      this.spaceBar.cancel();
      this.app.queue.enqueue(() => this.attempts.abandon(at));
      return true;
    }
    if (chord === "Escape" && !this.app.sheet.peek()) {
      const wasOpen = this.opened.peek() !== undefined;
      this.backToClock();
      if (wasOpen) return true;
    }
    return this.kind.peek() === "real"
      ? this.#onRealKey(typed, repeat, at)
      : this.#onScreenKey(chord, repeat);
  }

  #onRealKey(typed: string, repeat: boolean, at: number): boolean {
    if (typed === "Escape") this.spaceBar.cancel();
    if (typed === "Space" && !repeat) this.spaceBar.press(at);
    // A key that repeats is a hand still resting where it stopped the clock.
    const beginsTime = /^\d$/.test(typed) && !repeat && !this.attempts.isUnderway.peek();
    if (beginsTime) this.typedTime.value = (this.typedTime.peek() ?? "") + typed;
    return typed === "Space" || beginsTime;
  }

  #onScreenKey(chord: string, repeat: boolean): boolean {
    // During a solve, Space is left to a solution that is being played.
    if (chord !== "Space" || this.attempts.isUnderway.peek()) return false;
    const scrambling = repeat ? undefined : this.onScreen.begin();
    // The keys that follow must find the cube scrambled.
    this.app.queue.enqueue(() => scrambling);
    return true;
  }

  #followSession(): void {
    const id = computed(() => this.sessions.current.value.id);
    const puzzle = computed(() => this.sessions.current.value.puzzle);
    this.scrambles.resume();
    puzzle.subscribe((next) => this.scrambles.advance(next));
    this.app.restorations.subscribe((count) => count > 0 && this.records.reload());
    this.attempts.isUnderway.subscribe((isUnderway) => {
      if (!isUnderway) return;
      this.app.sheet.value = undefined;
      this.backToClock();
    });
    // A drill may leave a cube of another size. Between its cases, the stage is free only within a task.
    this.isLent.subscribe(() => this.app.queue.enqueue(() => this.isLent.peek() || this.#fitCube()));
    id.subscribe(() => {
      this.attempts.abandon();
      this.opened.value = undefined;
      this.typedTime.value = undefined;
      this.#fitCube();
      void this.records.reloadFromTop();
    });
  }

  #fitCube(): void {
    const desk = this.app.desks.timer;
    const size = this.size.peek();
    if (size && size !== desk.size.peek()) desk.begin(newGame(solvedState(size)));
  }
}

export const makeTimer = (app: App): Timer => new Timer(app);
