import { computed, type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { App } from "../../app/app";
import type { Handlers } from "../../app/commands/handler";
import { preview } from "../../app/game/preview";
import { countTurns, isRotation } from "../../core/cube/move";
import { formatMoves } from "../../core/cube/notation";
import { applyMoves, type State, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import type { Way } from "../../core/review/better-way";
import { isStepDone } from "../../core/review/goal";
import type { Finish } from "../../core/review/recognition/recognise";
import type { Reconstruction } from "../../core/review/reconstruction";
import type { Review } from "../../core/review/review";
import { formatMs } from "../../core/timer/result";
import type { Solve } from "../../core/timer/solve";
import type { PlaceId } from "../../shared/commands/places";
import { reviewText } from "../../shared/i18n/review";
import { splitName } from "../../shared/i18n/solve-words";
import { type CopyAs, copy, written } from "./copying";
import { taughtStep } from "./drills";
import { Retry } from "./retry";
import { ReviewPanel } from "./review-panel";
import { reviewJobs } from "./run-job";
import { TimelineCaption } from "./timeline";
import { WayCaption } from "./ways";

/** One solve under review: where the player is in it, and what the stage shows of it. */
export class Study {
  readonly review: Signal<Review>;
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
    const { splits } = this.review.value;
    if (splits.at(this.#picked.value)?.from === this.moment.value) return this.#picked.value;
    const ahead = splits.findIndex(({ to }) => to > this.moment.value);
    return ahead >= 0 ? ahead : splits.length - 1;
  });

  /** Whatever the stage shows, it is this solve that is copied. */
  readonly #copying: Partial<Handlers> = {
    "review.copyText": () => this.copy("text"),
    "review.copyLink": () => this.copy("link"),
    "edit.copyLink": () => this.copy("link"),
    "edit.copyScramble": () => copy(this.app, formatMoves(this.solve.size, this.solve.scramble)),
    "edit.copySolution": () => copy(this.app, formatMoves(this.solve.size, this.solve.moves)),
  };

  constructor(
    private readonly app: App,
    readonly solve: Reconstruction,
    review: Review,
    /** Where it was asked for, and where closing it leads. */
    private readonly origin: PlaceId,
    readonly recorded?: Solve,
  ) {
    this.review = signal(review);
    this.#replay = preview(app, { start: this.#stateAfter(0), moves: solve.moves, times: solve.times });
  }

  nameOf(step: number): Text {
    return splitName(this.review.value, step, this.solve.size, this.app.shown.chosenScheme.value.palette);
  }

  /** The clock's reading when so many moves had been made. */
  timeAfter(moves: number): number {
    return this.solve.times?.[moves - 1] ?? 0;
  }

  show(): void {
    const Caption = (): JSX.Element => <TimelineCaption study={this} />;
    const commands = { ...this.#copying, "solve.stop": () => this.#close() };
    const activity = { ...this.#replay, Panel: this.#Panel, Caption, commands };
    this.app.playback.show(activity, { paused: true });
  }

  goTo(moment: number): void {
    if (!this.isReplaying.peek()) this.show();
    this.app.playback.jumpTo(moment);
  }

  pick(step: number): void {
    this.#picked.value = step;
    this.goTo(this.review.peek().splits[step].from);
  }

  /** A recorded solve keeps the correction. */
  async correct(chosen: Finish): Promise<void> {
    const review = await reviewJobs(this.app)("review", { solve: this.solve, hints: { chosen } });
    if (!review) return;
    this.review.value = review;
    this.pick(0);
    if (this.recorded)
      await this.app.main.request("editSolve", { id: this.recorded.id, edit: { method: chosen } });
  }

  copy(as: CopyAs): Promise<void> {
    return copy(this.app, written(this.app, as, this.solve, this.review.peek(), this.recorded));
  }

  showWay(way: Way, step: number): void {
    const start = this.#stateAfter(this.review.peek().splits[step].from);
    const back = (): void => this.show();
    const Caption = (): JSX.Element => <WayCaption way={way} backLabel={reviewText.back} back={back} />;
    const commands = { ...this.#copying, "solve.stop": back };
    this.app.playback.show({
      ...preview(this.app, { start, moves: way.moves }),
      Panel: this.#Panel,
      Caption,
      commands,
    });
  }

  /** Hands the player the cube as it was at this moment, to finish the step; at a step's end, as it began. */
  tryAgain(): void {
    const { size, scramble, moves, times } = this.solve;
    const [review, step] = [this.review.peek(), this.step.peek()];
    const split = review.splits[step];
    const from = this.moment.peek() < split.to ? this.moment.peek() : split.from;
    const rest = moves.slice(from, split.to);
    // Both clocks start at the first turn, and the cube is held as it was then.
    const first =
      from +
      Math.max(
        0,
        rest.findIndex((move) => !isRotation(size, move)),
      );
    const ms = Math.max(0, this.timeAfter(split.to) - this.timeAfter(first + 1));
    const turns = countTurns(size, rest);
    // So a hint is one of the solve's own method and step.
    const taught = taughtStep(review.finish, split.step);
    const practice = taught && review.firstColour && { ...taught, firstColour: review.firstColour };
    new Retry(this.app, {
      name: this.nameOf(step),
      game: newGame(solvedState(size), [...scramble, ...moves.slice(0, from === 0 ? first : from)], {
        practice,
      }),
      isDone: (state) => isStepDone(state, review, step),
      toBeat: reviewText.inTheSolve(times ? reviewText.took(formatMs(ms), turns) : reviewText.turns(turns)),
      Panel: this.#Panel,
      commands: { ...this.#copying, "solve.stop": () => this.show() },
    }).begin();
  }

  #close(): Promise<void> {
    this.app.desks.timer.stop();
    return this.app.places.open(this.origin);
  }

  #stateAfter(moves: number): State {
    const { size, scramble } = this.solve;
    return applyMoves(solvedState(size), [...scramble, ...this.solve.moves.slice(0, moves)]);
  }
}
