import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import type { KeyInput } from "../../../app/activity";
import type { App } from "../../../app/app";
import { formatMoves } from "../../../core/cube/notation";
import { solvedState } from "../../../core/cube/state";
import { withSlices } from "../../../core/devices/centres";
import { fitTimes } from "../../../core/devices/clock-fit";
import { correctionOf } from "../../../core/devices/itinerary";
import type { RealTurn } from "../../../core/devices/tracker";
import type { Text } from "../../../core/language/text";
import { eventOf } from "../../../core/timer/events";
import type { Session } from "../../../core/timer/solve";
import { deviceText } from "../../../shared/i18n/devices";
import type { Hands, Measured, Timer, TimerInput } from "../../timer";
import type { Attached } from "../attached";
import styles from "../devices.module.css";
import { ItineraryChips } from "../itinerary-chips";
import { Scrambling } from "./scrambling";

/** A cube that turns out to be solved this soon after its last known turn was solved by about that turn. */
const CHECK_MS = 1200;

/** Times a smart cube from the first turn after the scramble until it is solved. Beside a hardware timer, it only gives the moves. */
export class CubeInput implements TimerInput {
  readonly #scrambling: Scrambling;
  /** The solve's turns so far. Nothing before it has begun. */
  #turns?: RealTurn[];
  #hasLostTurns = false;

  /** Its scramble is on show. */
  readonly isInUse = computed(
    (): boolean =>
      this.app.places.id.value === "timer" &&
      !this.timer.isLent.value &&
      this.serves(this.timer.sessions.current.value),
  );

  constructor(
    private readonly app: App,
    private readonly timer: Timer,
    private readonly attached: Attached,
  ) {
    this.#scrambling = new Scrambling(app);
    app.devices.watch({ onTurn: (turn) => this.#hear(turn), onJump: (at) => this.#jump(at) });
    effect(() => {
      void [
        this.isInUse.value,
        app.devices.cube.value,
        timer.scrambles.next.value,
        timer.attempts.isUnderway.value,
      ];
      queueMicrotask(() => app.queue.enqueue(() => this.#plan()));
    });
  }

  /** While it sleeps the space bar takes over, so a clock that runs can be stopped. Blindfolded solves begin before the first turn. */
  serves({ kind, puzzle }: Session): boolean {
    const { size, hasInspection } = eventOf(puzzle);
    const isAwake = this.attached.cube.value?.status.value === "connected";
    return isAwake && kind === "real" && size === 3 && hasInspection;
  }

  instruction(): Text | undefined {
    const { isDone, isFromSolved, itinerary } = this.#scrambling;
    if (!itinerary.value) return undefined;
    if (isDone.value) return deviceText.firstTurnStarts;
    if (correctionOf(itinerary.value).length > 0) return deviceText.correct;
    return isFromSolved.value ? deviceText.scramble : deviceText.scrambleFromHere;
  }

  hands(): Hands | undefined {
    return this.isScrambled && !this.timer.attempts.isUnderway.value ? "ready" : undefined;
  }

  get isScrambled(): boolean {
    return this.#scrambling.isDone.value;
  }

  readonly Scramble = (): JSX.Element => {
    const itinerary = this.#scrambling.itinerary.value;
    return (
      <div class={styles.scramble}>
        {itinerary ? <ItineraryChips itinerary={itinerary} /> : this.timer.scrambles.next.value}
      </div>
    );
  };

  /** A cube that has miscounted never says that it is solved. */
  onKey({ typed, repeat, at }: KeyInput): boolean {
    if (typed === "Space" && !repeat && this.timer.attempts.isRunning.peek()) this.timer.attempts.finish(at);
    return typed === "Space";
  }

  measured(): Measured {
    if (!this.#turns?.length) return {};
    const isSolvedNow = this.app.devices.cube.peek() === solvedState(3);
    const fitted = fitTimes(this.#turns);
    const { startedAt = 0 } = this.timer.attempts.current.peek()?.attempt ?? {};
    const start = this.#drivesClock ? fitted[0] : startedAt;
    const { moves, times } = withSlices(this.#scrambling.hold, {
      moves: this.#turns.map(({ move }) => move),
      times: fitted.map((time) => Math.max(0, Math.round(time - start))),
    });
    return {
      moves: formatMoves(3, moves),
      times: times.join(" "),
      ...(isSolvedNow && !this.#hasLostTurns && this.#drivesClock && { ms: times.at(-1) }),
      ...((this.#hasLostTurns || (!isSolvedNow && !this.isInUse.peek())) && { incomplete: true }),
    };
  }

  get #drivesClock(): boolean {
    return this.timer.attempts.current.peek()?.input === this;
  }

  #hear(turn: RealTurn): void {
    const { attempts, input } = this.timer;
    const isOwn = input.peek() === this;
    if (!this.isInUse.peek()) return;
    if (this.isScrambled && !this.#turns && (isOwn || attempts.isRunning.peek())) {
      this.#turns = [];
      attempts.start(turn.at);
    }
    if (this.#turns) {
      this.#turns.push(turn);
      this.#stopIfSolved(turn.at);
    } else if (!attempts.isRunning.peek()) {
      this.#scrambling.turn(turn.move);
      if (isOwn && this.isScrambled && attempts.inspects) attempts.begin(turn.at);
    }
  }

  #jump(at: number): void {
    const last = this.#turns?.at(-1)?.at ?? at;
    this.#hasLostTurns = this.timer.attempts.isRunning.peek();
    this.#stopIfSolved(at - last < CHECK_MS ? last : at);
  }

  #stopIfSolved(at: number): void {
    if (this.#turns && this.#drivesClock && this.app.devices.cube.peek() === solvedState(3))
      this.timer.attempts.finish(at);
  }

  #plan(): unknown {
    const { attempts, scrambles } = this.timer;
    const [real, scramble] = [this.app.devices.cube.peek(), scrambles.next.peek()];
    if (attempts.isRunning.peek()) return undefined;
    [this.#turns, this.#hasLostTurns] = [undefined, false];
    if (real && scramble && this.isInUse.peek()) return this.#scrambling.plan(real, scramble);
    this.#scrambling.itinerary.value = undefined;
    return undefined;
  }
}
