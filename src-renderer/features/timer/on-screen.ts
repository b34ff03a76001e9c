import { batch } from "@preact/signals";
import type { Change } from "../../app/activity";
import type { App } from "../../app/app";
import { solvedState } from "../../core/cube/state";
import { withTurns } from "../../core/game/attempt";
import { newGame, withMarks } from "../../core/game/game";
import { movesIn } from "../../core/review/reconstruction";
import { eventOf } from "../../core/timer/events";
import type { Attempts } from "./attempts";
import type { Scrambles } from "./scrambles";
import type { Sessions } from "./sessions";

/** Times the cube on the stage, from its first turn until it is solved. A hint does not end the solve. */
export class OnScreen {
  constructor(
    private readonly app: App,
    private readonly sessions: Sessions,
    private readonly scrambles: Scrambles,
    private readonly attempts: Attempts,
  ) {
    app.desks.timer.watch({
      afterMoves: (change) => this.#note(change),
      beforeLeaving: () => attempts.abandon(),
    });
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
    const underway = this.attempts.current.peek();
    if (underway?.session.kind !== "virtual") return;
    if (by !== "hand") desk.amend(withMarks(after, { assisted: true }));
    this.attempts.update(withTurns(underway.attempt, after.size, moves, at));
    if (desk.solved.peek()) this.attempts.finish(at);
  }
}
