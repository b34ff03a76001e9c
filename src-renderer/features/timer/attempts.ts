import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { formatMoves } from "../../core/cube/notation";
import {
  type Attempt,
  attemptTime,
  beginAttempt,
  INSPECTION_CALLS,
  INSPECTION_LIMIT_MS,
} from "../../core/game/attempt";
import { eventOf } from "../../core/timer/events";
import type { Timing } from "../../core/timer/result";
import type { Session, Solve } from "../../core/timer/solve";
import { timerText } from "../../shared/i18n/timer";
import type { Records } from "./records";
import type { Scrambles } from "./scrambles";
import type { Sessions } from "./sessions";

/** An attempt, and where its result will go. */
export interface Underway {
  readonly attempt: Attempt;
  readonly session: Session;
  readonly scramble: string;
}

/** The solve that is being inspected or timed, on either kind of cube. */
export class Attempts {
  readonly current = signal<Underway | undefined>(undefined);
  readonly isUnderway = computed(() => this.current.value !== undefined);
  readonly isRunning = computed(() => this.current.value?.attempt.startedAt !== undefined);
  /** The seconds of inspection last called. */
  readonly call = signal<number | undefined>(undefined);
  #inspectionTimers: ReturnType<typeof setTimeout>[] = [];

  constructor(
    private readonly app: App,
    private readonly sessions: Sessions,
    private readonly scrambles: Scrambles,
    private readonly records: Records,
  ) {}

  get inspects(): boolean {
    return this.app.settings.inspection.value && eventOf(this.sessions.current.value.puzzle).hasInspection;
  }

  /** Takes up the next scramble, and begins the inspection if there is one. */
  begin(at: number): void {
    const { notices } = this.app;
    const attempt = beginAttempt(this.inspects ? at : undefined);
    notices.dismissAll(({ kind }) => kind !== "problem");
    this.current.value = {
      attempt,
      session: this.sessions.current.peek(),
      scramble: this.scrambles.next.peek() ?? "",
    };
    if (this.inspects) this.#watchInspection(at);
  }

  /** Goes on with the attempt as it now is. */
  update(attempt: Attempt): void {
    const underway = this.current.peek();
    if (!underway) return;
    const starts = attempt.startedAt !== undefined && !this.isRunning.peek();
    this.current.value = { ...underway, attempt };
    if (!starts) return;
    this.#endInspection();
    if (attempt.penalty === "dnf") this.#failInspection();
    else void this.app.main.request("setTiming", true);
  }

  finish(at: number, penalty = this.current.peek()?.attempt.penalty): void {
    const underway = this.current.peek();
    if (!underway || !penalty) return;
    const { attempt, session, scramble } = underway;
    const isOnScreen = session.kind === "virtual";
    if (this.isRunning.peek()) void this.app.main.request("setTiming", false);
    batch(() => {
      this.#drop();
      this.#record(session, scramble, {
        ms: attemptTime(attempt, at),
        penalty,
        assisted: isOnScreen && this.app.desks.timer.game.peek().marks.assisted,
        moves: formatMoves(eventOf(session.puzzle).size ?? 3, attempt.moves),
        times: attempt.times.join(" "),
      });
    });
  }

  /** Walking away from a running clock is a DNF; before the start it costs nothing. */
  abandon(at = this.app.platform.now()): void {
    const underway = this.current.peek();
    if (!underway) return;
    if (this.isRunning.peek()) this.finish(at, "dnf");
    else {
      this.#drop();
      // The cube on the screen has been seen, so its scramble is spent.
      if (underway.session.kind === "virtual") this.scrambles.advance(underway.session.puzzle);
    }
  }

  /** Records a time that was taken on another clock. */
  addTyped(timing: Timing): void {
    const scramble = this.scrambles.next.peek() ?? "";
    this.#record(this.sessions.current.peek(), scramble, {
      ...timing,
      assisted: false,
      moves: "",
      times: "",
    });
  }

  #record(
    session: Session,
    scramble: string,
    result: Timing & Pick<Solve, "assisted" | "moves" | "times">,
  ): void {
    const { id, puzzle } = session;
    const facts = { id: crypto.randomUUID(), session: id, puzzle, date: Date.now(), scramble };
    this.sessions.choose(id);
    void this.records.add({ ...facts, ...result, comment: "", phases: [] });
    this.scrambles.advance(puzzle);
  }

  #watchInspection(since: number): void {
    const { notices, platform, queue } = this.app;
    const after = (ms: number, act: () => void): ReturnType<typeof setTimeout> =>
      setTimeout(act, since + ms - platform.now());
    const calls = INSPECTION_CALLS.map((seconds) =>
      after(seconds * 1000, () => {
        this.call.value = seconds;
        notices.announce(timerText.call(seconds));
      }),
    );
    // A start that came in time may still be waiting in the queue.
    const fail = (): void =>
      queue.enqueue(() => this.#inspectionTimers.includes(limit) && this.#failInspection());
    const limit = after(INSPECTION_LIMIT_MS, fail);
    this.#inspectionTimers = [...calls, limit];
  }

  #failInspection(): void {
    this.finish(this.current.peek()?.attempt.startedAt ?? 0, "dnf");
    this.app.notices.inform(timerText.overInspected);
  }

  #endInspection(): void {
    for (const timer of this.#inspectionTimers.splice(0)) clearTimeout(timer);
    this.call.value = undefined;
  }

  #drop(): void {
    this.#endInspection();
    this.current.value = undefined;
  }
}
