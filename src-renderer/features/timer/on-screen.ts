import { batch } from "@preact/signals";
import type { Change, KeyInput } from "../../app/activity";
import type { App } from "../../app/app";
import { solvedState } from "../../core/cube/state";
import { newGame, withMarks } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import { movesIn } from "../../core/review/reconstruction";
import { eventOf } from "../../core/timer/events";
import type { Session } from "../../core/timer/solve";
import { timerText } from "../../shared/i18n/timer";
import type { Attempts } from "./attempts";
import type { Measured, TimerInput } from "./input";
import type { Scrambles } from "./scrambles";
import type { Sessions } from "./sessions";

/** Times the cube on the stage, from its first turn until it is solved. A hint does not end the solve. */
export class OnScreen implements TimerInput {
  readonly showsCube = true;

  constructor(
    private readonly app: App,
    private readonly sessions: Sessions,
    private readonly scrambles: Scrambles,
    private readonly attempts: Attempts,
  ) {
    app.desks.timer.watch({
      afterMoves: (change) => this.#note(change),
      beforeLeaving: () => attempts.current.peek()?.input === this && attempts.abandon(),
    });
  }

  /** An imported session may be of another timer's virtual puzzle, which can only be timed by hand here. */
  serves({ kind, puzzle }: Session): boolean {
    return kind === "virtual" && eventOf(puzzle).size !== undefined;
  }

  instruction(): Text {
    return this.attempts.isUnderway.value ? timerText.firstTurn : timerText.spaceScrambles;
  }

  onKey({ chord, repeat }: KeyInput): boolean {
    // During a solve, Space is left to a solution that is being played.
    if (chord !== "Space" || this.attempts.isUnderway.peek()) return false;
    const scrambling = repeat ? undefined : this.begin();
    // The keys that follow must find the cube scrambled.
    this.app.queue.enqueue(() => scrambling);
    return true;
  }

  measured(): Measured {
    return { assisted: this.app.desks.timer.game.peek().marks.assisted };
  }

  /** Gives a promise only if the scramble is still being made. */
  begin(): Promise<void> | void {
    this.attempts.abandon();
    const scramble = this.scrambles.next.peek();
    return scramble === undefined
      ? this.scrambles.whenReady().then((made) => this.#show(made))
      : this.#show(scramble);
  }

  /** The scramble is not animated: inspection begins when the cube appears. */
  #show(scramble: string): void {
    const { camera, desks, platform } = this.app;
    const { size } = eventOf(this.sessions.current.peek().puzzle);
    const moves = size && movesIn(scramble, size);
    if (!size || !moves || moves.length === 0) return;
    batch(() => {
      desks.timer.begin(newGame(solvedState(size), moves));
      camera.faceHome();
      this.attempts.begin(platform.now());
    });
  }

  #note({ after, moves, at, by }: Change): void {
    const desk = this.app.desks.timer;
    if (this.attempts.current.peek()?.input !== this) return;
    if (by !== "hand") desk.amend(withMarks(after, { assisted: true }));
    this.attempts.turn(moves, at);
    if (desk.solved.peek()) this.attempts.finish(at);
  }
}
