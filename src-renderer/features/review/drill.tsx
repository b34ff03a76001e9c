import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import type { Change } from "../../app/activity";
import type { App } from "../../app/app";
import type { Face } from "../../core/cube/face";
import { attemptTime, beginAttempt, withTurns } from "../../core/game/attempt";
import type { Game } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import { isStepDone } from "../../core/review/drill";
import type { StepId } from "../../core/teaching/solution";
import { formatMs } from "../../core/timer/result";
import { playText } from "../../shared/i18n/play";
import { reviewText } from "../../shared/i18n/review";
import { IconButton } from "../../ui/controls";
import { CaptionLine } from "../../ui/stage/caption";
import styles from "./review.module.css";

export interface DrillPlan {
  readonly step: StepId;
  readonly name: Text;
  readonly firstColour: Face;
  /** What the player did before. */
  readonly toBeat: Text;
  readonly nextLabel: Text;
  nextGame(): Promise<Game | undefined>;
  readonly Panel: ComponentType;
  back(): void;
}

/** One step, done again and again on the stage against the clock. Nothing is recorded. */
export class Drill {
  #attempt = beginAttempt();
  /** Once the step is done. */
  readonly #outcome = signal<Text | undefined>(undefined);

  constructor(
    private readonly app: App,
    private readonly plan: DrillPlan,
  ) {}

  async next(): Promise<void> {
    const { camera, desks, playback, queue, sheet } = this.app;
    const game = await this.plan.nextGame();
    if (!game) return;
    playback.pause();
    this.#attempt = beginAttempt();
    this.#outcome.value = undefined;
    sheet.value = undefined;
    desks.timer.begin(game);
    desks.timer.start({
      Panel: this.plan.Panel,
      Caption: this.#Caption,
      afterMoves: (change) => this.#note(change),
      onKey: ({ chord, repeat }) => {
        if (chord === "Space" && !repeat) queue.enqueue(() => this.next());
        return chord === "Space";
      },
      commands: { "solve.stop": () => this.plan.back() },
    });
    camera.faceHome();
  }

  #note({ after, moves, at }: Change): void {
    if (this.#outcome.peek()) return;
    this.#attempt = withTurns(this.#attempt, after.size, moves, at);
    if (!isStepDone(after.position, this.plan.step, this.plan.firstColour)) return;
    this.#outcome.value = reviewText.took(formatMs(attemptTime(this.#attempt, at)), after.moveCount);
  }

  readonly #Caption = (): JSX.Element => {
    const { queue, t } = this.app;
    const { name, toBeat, nextLabel, back } = this.plan;
    const outcome = this.#outcome.value;
    return (
      <CaptionLine kind={styles.drill}>
        <p>
          <b class={outcome ? "good" : undefined}>{t(outcome ?? reviewText.yourTurn(name))}</b>
          <span class="muted small">{t(toBeat)}</span>
        </p>
        <button
          type="button"
          class={outcome ? "primary" : undefined}
          onClick={() => queue.enqueue(() => this.next())}
        >
          {t(nextLabel)}
        </button>
        <IconButton icon={X} label={playText.close} onClick={() => queue.enqueue(back)} />
      </CaptionLine>
    );
  };
}
