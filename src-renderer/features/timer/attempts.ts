import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Move } from "../../core/cube/move";
import { formatMoves } from "../../core/cube/notation";
import {
  type Attempt,
  attemptTime,
  beginAttempt,
  INSPECTION_CALLS,
  INSPECTION_LIMIT_MS,
  withLostTime,
  withStart,
  withTurns,
} from "../../core/game/attempt";
import { eventOf } from "../../core/timer/events";
import { CUBE_COUNTS, multiTimeLimitMs, splitScrambles } from "../../core/timer/multi-blind";
import { toggleDnf } from "../../core/timer/penalties";
import type { Timing } from "../../core/timer/result";
import { formatTarget } from "../../core/timer/round";
import type { Session, Solve } from "../../core/timer/solve";
import { commandNames } from "../../shared/i18n/commands";
import { timerText } from "../../shared/i18n/timer";
import { roundText } from "../../shared/i18n/timer-events";
import type { Measured, TimerInput } from "./input";
import { LostTime } from "./lost-time";
import type { Timer } from "./timer";

/** An attempt, and where its result will go. */
export interface Underway {
  readonly attempt: Attempt;
  readonly session: Session;
  readonly scramble: string;
  /** The one that began it. */
  readonly input: TimerInput;
  /** When each phase so far ended, in milliseconds from the start. */
  readonly phases: readonly number[];
}

/** How many cubes it has, if it is a multi-blind attempt. */
function cubesIn({ session, scramble }: Underway): number | undefined {
  return eventOf(session.puzzle).score === "cubes"
    ? Math.max(CUBE_COUNTS.fewest, splitScrambles(scramble).length)
    : undefined;
}

/** The solve that is being inspected or timed. Inputs drive it, with times on the clock of `platform.now`. */
export class Attempts {
  readonly current = signal<Underway | undefined>(undefined);
  readonly isUnderway = computed(() => this.current.value !== undefined);
  readonly isRunning = computed(() => this.current.value?.attempt.startedAt !== undefined);
  /** The seconds of inspection last called. */
  readonly call = signal<number | undefined>(undefined);
  /** Counts the attempts that a time limit has stopped. */
  readonly timeUps = signal(0);
  readonly #lostTime: LostTime;
  #limitTimer?: ReturnType<typeof setTimeout>;
  #inspectionTimers: ReturnType<typeof setTimeout>[] = [];

  constructor(
    private readonly app: App,
    private readonly timer: Timer,
  ) {
    this.#lostTime = new LostTime(app.platform, () => this.#onSuspend());
  }

  get inspects(): boolean {
    const { hasInspection } = eventOf(this.timer.sessions.current.value.puzzle);
    return (
      hasInspection && (this.app.settings.inspection.value || this.timer.rounds.rules.value !== undefined)
    );
  }

  /** Takes up the scramble on show, and begins the inspection if there is one. */
  begin(at: number, inspects = this.inspects): void {
    const { input, rounds, scrambles, sessions } = this.timer;
    if (rounds.isOver.peek()) rounds.end();
    this.#endInspection();
    this.#lostTime.restart();
    this.app.notices.dismissAll(({ kind }) => kind !== "problem");
    this.current.value = {
      attempt: beginAttempt(inspects ? at : undefined),
      session: sessions.current.peek(),
      scramble: scrambles.next.peek() ?? "",
      input: input.peek(),
      phases: [],
    };
    if (inspects) this.#watchInspection(at);
  }

  /** Starts the clock, with no inspection if none was begun. */
  start(at: number): void {
    if (!this.isUnderway.peek()) this.begin(at, false);
    if (!this.isRunning.peek()) this.#update((attempt) => withStart(attempt, at));
  }

  /** Notes moves of an attempt that has begun. The first layer turn starts the clock. */
  turn(moves: readonly Move[], at: number): void {
    this.#update((attempt) => withTurns(attempt, this.timer.size.peek() ?? 3, moves, at));
  }

  /** Ends a phase of the solve, and with the last one the solve. */
  endPhase(at: number): void {
    const underway = this.#caughtUp();
    if (!underway) return;
    const phases = [...underway.phases, attemptTime(underway.attempt, at)];
    if (phases.length < this.timer.phaseCount.peek()) this.current.value = { ...underway, phases };
    else this.finish(at);
  }

  /** Records the solve. What was `measured` counts over what the clock saw. */
  finish(at: number, measured?: Measured): void {
    this.#end(at, false, measured);
  }

  giveUp(at: number): void {
    this.#end(at, true);
  }

  /** Walking away from a running clock is a DNF; before the start it costs nothing. */
  abandon(at = this.app.platform.now()): void {
    const underway = this.current.peek();
    if (this.isRunning.peek()) this.giveUp(at);
    else {
      this.#drop();
      // The cube on the screen has been seen, so its scramble is spent.
      if (underway?.session.kind === "virtual") this.timer.scrambles.advance(underway.session.puzzle);
    }
  }

  /** Records a result that was taken on another clock. */
  addTyped(result: Timing & Partial<Solve>): void {
    const { scrambles, sessions } = this.timer;
    sessions.choose(sessions.current.peek().id);
    this.record(sessions.current.peek(), scrambles.next.peek() ?? "", result);
    scrambles.advance(sessions.current.peek().puzzle);
  }

  record(
    { id, puzzle }: Pick<Session, "id" | "puzzle">,
    scramble: string,
    result: Timing & Partial<Solve>,
  ): Solve {
    const { records, rounds } = this.timer;
    const facts = { id: crypto.randomUUID(), session: id, puzzle, date: Date.now(), scramble };
    const solve = { ...facts, assisted: false, moves: "", times: "", comment: "", phases: [], ...result };
    void records.add(solve);
    rounds.note(solve);
    return solve;
  }

  #update(change: (attempt: Attempt) => Attempt): void {
    const underway = this.#caughtUp();
    if (!underway) return;
    const attempt = change(underway.attempt);
    const starts = attempt.startedAt !== undefined && !this.isRunning.peek();
    this.current.value = { ...underway, attempt };
    if (!starts) return;
    this.#endInspection();
    if (attempt.penalty === "dnf") this.#failInspection();
    else {
      void this.app.main.request("setTiming", true);
      this.#watchTimeLimit();
    }
  }

  #end(at: number, isDnf: boolean, measured?: Measured): void {
    const underway = this.#caughtUp();
    if (!underway) return;
    const { attempt, session, scramble, input, phases } = underway;
    const { inspectingSince, startedAt, penalty } = attempt;
    const attempted = cubesIn(underway);
    const wasInspected = inspectingSince !== undefined && startedAt !== undefined;
    const result = {
      ms: attemptTime(attempt, at),
      ...(isDnf && penalty !== "dnf" ? toggleDnf({ penalty }) : { penalty }),
      ...(wasInspected && { inspectionMs: Math.max(0, Math.floor(startedAt - inspectingSince)) }),
      phases: [...phases],
      moves: formatMoves(eventOf(session.puzzle).size ?? 3, attempt.moves),
      times: attempt.times.join(" "),
      ...(attempted && { cubes: { solved: 0, attempted } }),
      ...input.measured?.(),
      ...measured,
    };
    if (this.isRunning.peek()) void this.app.main.request("setTiming", false);
    batch(() => {
      this.#drop();
      this.timer.sessions.choose(session.id);
      const solve = this.record(session, scramble, result);
      this.timer.scrambles.advance(session.puzzle);
      // It is recorded first, so that the hour is not lost while the cubes are counted.
      if (attempted && !isDnf) this.timer.typedResult.open("", solve);
    });
  }

  /** The attempt, with any time that a suspend has hidden from its clock. */
  #caughtUp(): Underway | undefined {
    const underway = this.current.peek();
    const lostMs = this.#lostTime.take();
    if (underway && lostMs > 0)
      this.current.value = { ...underway, attempt: withLostTime(underway.attempt, lostMs) };
    return this.current.peek();
  }

  /** Whoever shuts the lid before the start has walked away. */
  #onSuspend(): void {
    if (this.isRunning.peek()) this.#watchTimeLimit();
    else if (this.current.peek()?.attempt.inspectingSince !== undefined) this.abandon();
  }

  /** A round's limit makes a DNF, whereas at multi-blind's the cubes that are solved count. */
  #watchTimeLimit(): void {
    const { notices, platform, queue } = this.app;
    const underway = this.#caughtUp();
    const startedAt = underway?.attempt.startedAt;
    const cubes = underway && cubesIn(underway);
    const roundLimit = this.timer.rounds.rules.peek()?.timeLimit;
    const limitMs = cubes ? multiTimeLimitMs(cubes) : roundLimit && roundLimit * 10;
    clearTimeout(this.#limitTimer);
    if (startedAt === undefined || !limitMs) return;
    const stop = (): void => {
      if (this.current.peek()?.attempt.startedAt !== startedAt) return;
      this.#end(startedAt + limitMs, !cubes, { ms: limitMs });
      this.timeUps.value++;
      notices.inform(roundText.stopped(formatTarget(limitMs / 10, "")));
    };
    this.#limitTimer = setTimeout(() => queue.enqueue(stop), startedAt + limitMs - platform.now());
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
    const { commands, notices } = this.app;
    this.giveUp(this.current.peek()?.attempt.startedAt ?? 0);
    const failed = this.timer.records.last.peek()?.id;
    notices.show({
      kind: "info",
      message: timerText.overInspected,
      offer: { label: commandNames["edit.undo"], accept: () => commands.run("timer.delete") },
      holds: () => this.timer.records.last.value?.id === failed,
    });
  }

  #endInspection(): void {
    for (const timer of this.#inspectionTimers.splice(0)) clearTimeout(timer);
    this.call.value = undefined;
  }

  #drop(): void {
    clearTimeout(this.#limitTimer);
    this.#endInspection();
    this.current.value = undefined;
  }
}
