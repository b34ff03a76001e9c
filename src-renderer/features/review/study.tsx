import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { App } from "../../app/app";
import { preview } from "../../app/game/preview";
import { isRotation } from "../../core/cube/move";
import { applyMoves, type State, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import type { BetterWay } from "../../core/review/better-way";
import type { Reconstruction } from "../../core/review/reconstruction";
import type { Review, Split } from "../../core/review/review";
import { formatMs } from "../../core/timer/result";
import { reviewText } from "../../shared/i18n/review";
import { BetterWayCaption } from "./better-way-caption";
import { Drill } from "./drill";
import { ReviewPanel } from "./review-panel";
import { stepName } from "./step-name";
import { TimelineCaption } from "./timeline";

/** One solve under review: where the player is in it, and what the stage shows of it. */
export class Study {
  readonly #replay: ReturnType<typeof preview>;
  readonly #Panel = (): JSX.Element => <ReviewPanel study={this} />;
  /** The step that was picked from the table. A skipped step shares its place with the next. */
  readonly #picked = signal(0);
  /** The stage shows the solve itself, and not another way or another try. */
  readonly isReplaying = computed(
    () => this.app.desks.timer.activity.value?.timeline === this.#replay.timeline,
  );
  /** How many of the solve's moves have been made. */
  readonly moment = computed((): number => this.#replay.timeline().index);

  /** The place of the present step among the splits. */
  readonly step = computed((): number => {
    const { splits } = this.review;
    if (splits[this.#picked.value].from === this.moment.value) return this.#picked.value;
    const ahead = splits.findIndex(({ to }) => to > this.moment.value);
    return ahead >= 0 ? ahead : splits.length - 1;
  });

  constructor(
    private readonly app: App,
    readonly reconstruction: Reconstruction,
    readonly review: Review,
  ) {
    this.#replay = preview(app, {
      start: this.#stateAfter(0),
      moves: reconstruction.moves,
      times: reconstruction.times,
    });
  }

  nameOf({ step }: Split): Text {
    return stepName(this.app, step, this.reconstruction.size, this.review.firstColour);
  }

  /** The clock's reading when so many moves had been made. */
  timeAfter(moves: number): number {
    return this.reconstruction.times?.[moves - 1] ?? 0;
  }

  show(): void {
    const Caption = (): JSX.Element => <TimelineCaption study={this} />;
    this.app.playback.show({ ...this.#replay, Panel: this.#Panel, Caption }, { paused: true });
  }

  goTo(moment: number): void {
    if (!this.isReplaying.peek()) this.show();
    this.app.playback.jumpTo(moment);
  }

  pick(step: number): void {
    this.#picked.value = step;
    this.goTo(this.review.splits[step].from);
  }

  showWay(way: BetterWay, title: Text): void {
    const line = preview(this.app, { start: this.#stateAfter(way.from), moves: way.moves });
    const Caption = (): JSX.Element => <BetterWayCaption title={title} back={() => this.show()} />;
    const commands = { "solve.stop": () => this.show() };
    this.app.playback.show({ ...line, Panel: this.#Panel, Caption, commands });
  }

  /** Hands the player the cube as it was at this moment, to finish the step; at a step's end, as it began. */
  tryAgain(): unknown {
    const { size, scramble, moves, times } = this.reconstruction;
    const split = this.review.splits[this.step.peek()];
    const from = this.moment.peek() < split.to ? this.moment.peek() : split.from;
    const turns = [...moves.keys()].filter(
      (place) => place >= from && place < split.to && !isRotation(size, moves[place]),
    );
    // Both clocks start at the first turn.
    const ms = this.timeAfter(split.to) - this.timeAfter((turns[0] ?? 0) + 1);
    const then = times
      ? reviewText.took(formatMs(Math.max(0, ms)), turns.length)
      : reviewText.turns(turns.length);
    return new Drill(this.app, {
      step: split.step,
      name: this.nameOf(split),
      firstColour: this.review.firstColour ?? "U",
      toBeat: reviewText.inTheSolve(then),
      nextLabel: reviewText.again,
      nextGame: async () => newGame(solvedState(size), [...scramble, ...moves.slice(0, from)]),
      Panel: this.#Panel,
      back: () => this.show(),
    }).next();
  }

  #stateAfter(moves: number): State {
    const { size, scramble } = this.reconstruction;
    return applyMoves(solvedState(size), [...scramble, ...this.reconstruction.moves.slice(0, moves)]);
  }
}
