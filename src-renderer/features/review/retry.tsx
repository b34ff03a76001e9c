import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import type { Change } from "../../app/activity";
import type { App } from "../../app/app";
import type { Handlers } from "../../app/commands/handler";
import { countTurns } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { attemptTime, beginAttempt, withTurns } from "../../core/game/attempt";
import type { Game } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import { formatMs } from "../../core/timer/result";
import { playText } from "../../shared/i18n/play";
import { reviewText } from "../../shared/i18n/review";
import { CommandButton } from "../../ui/controls";
import { CaptionLine } from "../../ui/stage/caption";
import styles from "./review.module.css";

export interface RetryPlan {
  readonly name: Text;
  readonly game: Game;
  isDone(state: State): boolean;
  /** What there is to do better than. */
  readonly toBeat: Text;
  readonly Panel: ComponentType;
  /** "solve.stop" leads back. */
  readonly commands: Partial<Handlers>;
}

/** One step, done again and again on the stage against the clock. Nothing is recorded. */
export class Retry {
  #attempt = beginAttempt();
  /** Once the step is done. */
  readonly #outcome = signal<Text | undefined>(undefined);

  constructor(
    private readonly app: App,
    private readonly plan: RetryPlan,
  ) {}

  begin(): void {
    const { camera, desks, playback, queue } = this.app;
    const { game, Panel, commands } = this.plan;
    playback.pause();
    this.#attempt = beginAttempt();
    this.#outcome.value = undefined;
    desks.timer.begin(game);
    desks.timer.start({
      Panel,
      Caption: this.#Caption,
      afterMoves: (change) => this.#note(change),
      onKey: ({ chord, repeat }) => {
        if (chord === "Space" && !repeat) queue.enqueue(() => this.begin());
        return chord === "Space";
      },
      commands,
    });
    camera.faceHome();
  }

  #note({ after, moves, at }: Change): void {
    if (this.#outcome.peek()) return;
    this.#attempt = withTurns(this.#attempt, after.size, moves, at);
    if (!this.plan.isDone(after.position)) return;
    const turns = countTurns(after.size, this.#attempt.moves);
    this.#outcome.value = reviewText.took(formatMs(attemptTime(this.#attempt, at)), turns);
  }

  readonly #Caption = (): JSX.Element => {
    const { queue, t } = this.app;
    const { name, toBeat } = this.plan;
    const outcome = this.#outcome.value;
    return (
      <CaptionLine kind={styles.retry}>
        <p>
          <b class={outcome ? "good" : undefined}>{t(outcome ?? reviewText.yourTurn(name))}</b>
          <span class="muted small">{t(toBeat)}</span>
        </p>
        <button
          type="button"
          class={outcome ? "primary" : undefined}
          onClick={() => queue.enqueue(() => this.begin())}
        >
          {t(reviewText.again)}
        </button>
        <CommandButton id="solve.stop" icon={X} label={playText.close} iconOnly />
      </CaptionLine>
    );
  };
}
