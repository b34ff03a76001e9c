import { computed, type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { KeyInput } from "../../app/activity";
import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { type Size, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { type EventId, eventOf } from "../../core/timer/events";
import type { Kind, Solve } from "../../core/timer/solve";
import TIMER, { type TimerChoices } from "../../shared/documents/timer";
import { Attempts } from "./attempts";
import { csTimerAction } from "./cstimer-keys";
import { FewestMoves } from "./fewest-moves";
import type { TimerInput } from "./input";
import { OnScreen } from "./on-screen";
import { Records } from "./records";
import { Rounds } from "./rounds";
import { Scrambles } from "./scrambles";
import { Sessions } from "./sessions";
import { SpaceBar } from "./space-bar";
import { TypedResult } from "./typed-result";

const USUAL_HOLD_MS = 300;

/** The Timer place's state, and what its keys mean. */
export class Timer {
  readonly choices: KeptDocument<TimerChoices>;
  readonly sessions: Sessions;
  readonly records: Records;
  readonly scrambles: Scrambles;
  readonly attempts: Attempts;
  readonly rounds: Rounds;
  readonly fewestMoves: FewestMoves;
  readonly typedResult = new TypedResult(this);
  readonly spaceBar: SpaceBar;
  readonly onScreen: OnScreen;
  readonly ready: Promise<unknown>;
  readonly #inputs: Signal<readonly TimerInput[]>;

  /** Which of a multi-blind's cubes is being scrambled. */
  readonly cubeOnShow = signal(0);
  /** The solve whose details are open. */
  readonly opened = signal<{ readonly id: string; readonly toComment?: boolean } | undefined>(undefined);
  /** Stands in place of the clock, as Progress does. */
  readonly page = signal<ComponentType | undefined>(undefined);
  /** Counts the times that the clock should take the keyboard back from a control. */
  readonly focusRequests = signal(0);

  readonly puzzle = computed(() => this.sessions.current.value.puzzle);
  readonly size = computed(() => eventOf(this.puzzle.value).size);
  /** What starts and stops the clock in the present session. */
  readonly input = computed(
    (): TimerInput =>
      this.#inputs.value.findLast(
        (input) => !this.fewestMoves.isEvent.value && input.serves(this.sessions.current.value),
      ) ?? this.spaceBar,
  );
  readonly holdMs = computed(() => this.choices.content.value.holdMs ?? USUAL_HOLD_MS);
  readonly phaseCount = computed(() => {
    const { id } = this.sessions.current.value;
    const chosen = this.choices.content.value.phases?.find(({ session }) => session === id);
    return chosen?.count ?? (eventOf(this.puzzle.value).isBlindfolded ? 2 : 1);
  });
  /** Which sessions the size control and the choice of an event lead to. */
  readonly kind = computed((): Kind => (this.input.value === this.onScreen ? "virtual" : "real"));
  /** An attempt is under way, of any event. */
  readonly isBusy = computed(
    () => this.attempts.isUnderway.value || this.fewestMoves.hour.value !== undefined,
  );
  /** A review or a drill has the stage. */
  readonly isLent = computed(
    () => this.app.desks.timer.activity.value !== undefined && !this.attempts.isUnderway.value,
  );

  constructor(private readonly app: App) {
    this.choices = keepDocument<TimerChoices>(app, TIMER, { recentSessions: [], waiting: [] });
    this.sessions = new Sessions(app, this.choices);
    this.records = new Records(app, this.sessions);
    this.scrambles = new Scrambles(app, this.choices, this.puzzle);
    this.attempts = new Attempts(app, this);
    this.rounds = new Rounds(app, this);
    this.fewestMoves = new FewestMoves(app, this);
    this.spaceBar = new SpaceBar(this.attempts, () => this.holdMs.peek());
    this.onScreen = new OnScreen(app, this.sessions, this.scrambles, this.attempts);
    this.#inputs = signal([this.onScreen]);
    this.ready = Promise.all([this.sessions.ready, app.desks.timer.load()]).then(() => this.#followSession());
  }

  /** Lets a device start and stop the clock, in the sessions that it serves. */
  addInput(input: TimerInput): void {
    this.#inputs.value = [...this.#inputs.peek(), input];
  }

  /** Shows a session, ready for its next solve. */
  choose(id: string): void {
    this.attempts.abandon();
    this.app.desks.timer.stop();
    this.sessions.choose(id);
    this.page.value = undefined;
    this.focusRequests.value++;
  }

  /** With nothing, shows the clock again. */
  showPage(page: ComponentType | undefined): void {
    this.attempts.abandon();
    this.app.desks.timer.stop();
    this.app.sheet.value = undefined;
    this.page.value = page;
    this.typedResult.close();
    this.backToClock();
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

  chooseEvent(event: EventId, keepsFocus = false): void {
    const { size, isPlayable } = eventOf(event);
    const session =
      size && isPlayable && this.kind.peek() === "virtual"
        ? this.sessions.usual("virtual", size)
        : this.sessions.ofEvent(event);
    this.app.notices.dismissPassing();
    if (session && keepsFocus) this.sessions.choose(session.id);
    else if (session) this.choose(session.id);
  }

  setPhaseCount(count: number): void {
    const { id } = this.sessions.current.peek();
    const others = this.choices.content.peek().phases?.filter(({ session }) => session !== id) ?? [];
    this.choices.change({ phases: [...others, { session: id, count }] });
  }

  /** Times a solve's scramble again. */
  async retry({ scramble, puzzle }: Solve): Promise<void> {
    const { size } = eventOf(puzzle);
    if (size) this.chooseCube(this.kind.peek(), size);
    this.attempts.abandon();
    this.scrambles.putFirst(this.puzzle.peek(), scramble);
    if (this.kind.peek() === "virtual") await this.onScreen.begin();
  }

  async timeScrambles(scrambles: readonly string[]): Promise<void> {
    this.attempts.abandon();
    this.scrambles.use(this.sessions.current.peek().puzzle, scrambles);
    if (this.kind.peek() === "virtual") await this.onScreen.begin();
  }

  onKey(key: KeyInput): boolean {
    if (this.isLent.peek()) return false;
    if (this.page.peek()) return key.chord === "Escape" && this.#leavePage();
    if (key.chord === "Escape") return this.#onEscape(key.at);
    const action = this.choices.content.peek().usesCsTimerKeys && csTimerAction(this.app, this, key.chord);
    if (action) {
      this.app.queue.enqueue(() => key.repeat || this.attempts.isRunning.peek() || action());
      return true;
    }
    if (this.rounds.isOver.peek()) return key.typed === "Space";
    if (this.fewestMoves.isEvent.peek() && key.typed === "Space") {
      if (!key.repeat) this.app.commands.run("fewestMoves.start");
      return true;
    }
    return this.input.peek().onKey?.(key) || this.#beginsTypedTime(key);
  }

  #onEscape(at: number): boolean {
    const { desks, queue, sheet } = this.app;
    this.input.peek().cancel?.();
    if (this.attempts.isUnderway.peek() && !desks.timer.activity.peek()) {
      queue.enqueue(() => this.attempts.abandon(at));
      return true;
    }
    if (sheet.peek()) return false;
    const wasOpen = this.opened.peek() !== undefined;
    this.backToClock();
    return wasOpen;
  }

  #beginsTypedTime({ typed, repeat }: KeyInput): boolean {
    // A key that repeats is a hand still resting where it stopped the clock.
    if (!/^\d$/.test(typed) || repeat || this.kind.peek() !== "real" || this.isBusy.peek()) return false;
    this.typedResult.text.value = (this.typedResult.text.peek() ?? "") + typed;
    return true;
  }

  /** Esc closes what lies over the page before the page. */
  #leavePage(): boolean {
    if (this.app.sheet.peek()) return false;
    if (this.opened.peek()) this.backToClock();
    else this.showPage(undefined);
    return true;
  }

  #followSession(): void {
    const id = computed(() => this.sessions.current.value.id);
    this.puzzle.subscribe((puzzle) => this.scrambles.prepare(puzzle));
    this.scrambles.next.subscribe(() => {
      this.cubeOnShow.value = 0;
    });
    this.records.revision.subscribe(() => void this.rounds.reload());
    this.fewestMoves.watch();
    this.app.restorations.subscribe((count) => {
      if (count === 0) return;
      this.scrambles.prepare(this.puzzle.peek());
      void this.records.reload();
    });
    this.attempts.isUnderway.subscribe((isUnderway) => {
      if (!isUnderway) return;
      this.app.sheet.value = undefined;
      this.page.value = undefined;
      this.backToClock();
    });
    // A drill may leave a cube of another size. Between its cases, the stage is free only within a task.
    this.isLent.subscribe(() => this.app.queue.enqueue(() => this.isLent.peek() || this.#fitCube()));
    id.subscribe(() => {
      this.attempts.abandon();
      this.opened.value = undefined;
      this.typedResult.close();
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
