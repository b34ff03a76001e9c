import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Activity, Change } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { isRotation, type Move, sameLayers } from "../../core/cube/move";
import { isSolved, type State } from "../../core/cube/state";
import { play } from "../../core/game/game";
import { entryAt } from "../../core/game/history";
import { describeMove } from "../../shared/explain";
import { tutorText } from "../../shared/i18n/tutor";
import { CommandButton } from "../../ui/controls";
import { CaptionLine, MoveInWords } from "../../ui/stage/caption";
import { emphasisAt, type HintLevel, type LessonPoint } from "./focus";
import { type Following, followIn, stretchAt } from "./plan";
import { LessonPanel } from "./tutor-panel";

/** Help that leaves the turning to the player: a hint, or a guided solve. */
export class Coaching implements Activity {
  readonly following: Signal<Following>;
  readonly level: Signal<HintLevel>;
  /** The length of a shortest solution from `position`, when it is very short. */
  readonly nearby = signal<{ readonly position: State; readonly length: number } | undefined>(undefined);

  constructor(
    private readonly app: App,
    private readonly desk: Desk,
    readonly kind: "hint" | "guided",
    following: Following,
    level: HintLevel,
  ) {
    this.following = signal(following);
    this.level = signal(level);
  }

  point(): LessonPoint {
    const { tutorial, index: reached, next } = this.following.value;
    const moves = tutorial.route.moves;
    const index = this.kind === "hint" ? reached : this.app.playback.indexOnScreen({ moves, index: reached });
    return {
      kind: this.kind,
      tutorial,
      index,
      stretch: stretchAt(tutorial, index),
      dose: this.level.value,
      isOffRoute: !next,
    };
  }

  emphasis(drawn: State): ReturnType<typeof emphasisAt> {
    return emphasisAt(this.point(), drawn, this.app.settings.dim.value);
  }

  arrow(): Move | undefined {
    const { next } = this.following.value;
    // How to hold the cube gives nothing away, and the piece's place is told for that hold.
    const isHold = next && isRotation(this.desk.size.value, next);
    return this.level.value === 3 || (this.level.value === 2 && isHold) ? next : undefined;
  }

  asksFor(rotations: readonly Move[]): boolean {
    const following = this.following.peek();
    const { index, next } = following;
    const isHalfWay = next?.turns === 2 && rotations.length === 1 && sameLayers(next, rotations[0]);
    return (
      next !== undefined &&
      (isHalfWay || followIn(play(this.desk.game.peek(), rotations), following).index > index)
    );
  }

  afterMoves({ after }: Change): void {
    const before = this.following.peek();
    const now = followIn(after, before);
    this.following.value = now;
    if (isSolved(after.position)) this.desk.stop();
    else if (
      this.kind === "hint" &&
      stretchAt(now.tutorial, now.index) !== stretchAt(now.tutorial, before.index)
    )
      this.level.value = 1;
  }

  leave(): void {
    if (this.kind === "guided") this.app.settings.change({ guided: false });
  }

  readonly Panel = (): JSX.Element => {
    const nearby =
      this.nearby.value?.position === this.desk.game.value.position ? this.nearby.value : undefined;
    return <LessonPanel command={`solve.${this.kind}`} point={this.point()} nearby={nearby?.length} />;
  };

  readonly Caption = (): JSX.Element | null => {
    const { moveName, queue, t } = this.app;
    const { size, history, cursor } = this.desk.game.value;
    const following = this.following.value;
    const move = this.arrow();
    if (move)
      return (
        <CaptionLine kind="turn">
          <MoveInWords move={move} />
          {isRotation(size, move) && (
            <button
              type="button"
              onClick={({ timeStamp }) =>
                queue.enqueue(() => this.arrow() === move && this.desk.turn([move], timeStamp))
              }
            >
              {t(tutorText.turnIt)}
            </button>
          )}
        </CaptionLine>
      );
    if (this.kind === "hint") return null;
    const made = cursor > following.cursor ? entryAt(history, following.cursor).move : undefined;
    return (
      <CaptionLine kind="mistake">
        <p>
          {t(made ? tutorText.strayed(moveName(size, made), describeMove(size, made)) : tutorText.offPlan)}
        </p>
        <div class="row">
          {made && (
            <button
              type="button"
              class="primary"
              onClick={() => queue.enqueue(() => this.desk.seekTo(following.cursor))}
            >
              {t(tutorText.undoMistake)}
            </button>
          )}
          <CommandButton id="solve.guided" label={tutorText.newPlan} />
        </div>
      </CaptionLine>
    );
  };
}
