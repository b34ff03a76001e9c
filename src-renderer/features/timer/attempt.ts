import { batch, signal } from "@preact/signals";
import type { Change } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import type { Move } from "../../core/cube/move";
import { type Size, solvedState } from "../../core/cube/state";
import { type Attempt, attemptTime, beginAttempt, withTurns } from "../../core/game/attempt";
import { formatResult } from "../../core/game/clock";
import { newGame, withMarks } from "../../core/game/game";
import { resultOf } from "../../core/game/statistics";
import { commandNames } from "../../shared/i18n/commands";
import { sentences } from "../../shared/i18n/text";
import { timerText } from "../../shared/i18n/timer";
import { type RecordSummary, recordOf, type SolveRecord } from "../../shared/records";

/** Timed solves of the cube on the stage. One outlives any activity, since a hint does not end it. */
export class TimedSolves {
  readonly attempt = signal<Attempt | undefined>(undefined);
  /** The timed solve just ended, for as long as its cube is on show. */
  readonly lastResult = signal<SolveRecord | undefined>(undefined);
  /** Counts changes to the records, so that their list knows to reload. */
  readonly recordsRevision = signal(0);

  constructor(
    private readonly app: App,
    readonly desk: Desk,
  ) {
    desk.watch({ afterMoves: (change) => this.#note(change), beforeLeaving: () => this.abandon() });
  }

  /** The scramble is not animated: inspection begins when the cube appears. */
  begin(size: Size, scramble: readonly Move[]): void {
    const { platform, settings } = this.app;
    batch(() => {
      this.desk.begin(newGame(solvedState(size), scramble));
      this.attempt.value = beginAttempt(
        size,
        scramble,
        settings.inspection.peek() ? platform.now() : undefined,
      );
    });
  }

  giveUp(): void {
    const attempt = this.attempt.peek();
    if (attempt) this.#end({ ...attempt, penalty: "dnf" }, this.app.platform.now());
  }

  /** Walking away from a running clock is giving up; before the first turn it costs nothing. */
  abandon(): void {
    if (this.attempt.peek()?.startedAt !== undefined) this.giveUp();
    this.attempt.value = undefined;
    this.lastResult.value = undefined;
  }

  async setDeleted(record: RecordSummary, deleted: boolean): Promise<void> {
    const { main, notices } = this.app;
    const outcome = await main.request("deleteRecord", { size: record.size, id: record.id, deleted });
    this.recordsRevision.value++;
    if (!outcome.ok) notices.complain(outcome.message);
    else if (deleted)
      notices.inform(timerText.deleted(formatResult(resultOf(record))), {
        label: commandNames["edit.undo"],
        accept: () => this.setDeleted(record, false),
      });
  }

  #note({ after, moves, at, by }: Change): void {
    const before = this.attempt.peek();
    this.lastResult.value = undefined;
    if (!before) return;
    if (by !== "hand") this.desk.amend(withMarks(after, { assisted: true }));
    this.attempt.value = withTurns(before, moves, at);
    if (this.desk.solved.peek()) this.#end(this.attempt.value, at);
  }

  #end(ended: Attempt, at: number): void {
    const ms = attemptTime(ended, at);
    const { assisted } = this.desk.game.peek().marks;
    const record = recordOf(ended, { id: crypto.randomUUID(), date: Date.now(), ms, assisted });
    this.attempt.value = undefined;
    this.lastResult.value = record;
    this.desk.clock.set(ms);
    void this.#keep(record);
  }

  async #keep(record: SolveRecord): Promise<void> {
    const { main, notices } = this.app;
    const [before, outcome] = await Promise.all([
      main.request("listRecords", { size: record.size, page: 0 }),
      main.request("addRecord", record),
    ]);
    this.recordsRevision.value++;
    if (!outcome.ok) return notices.complain(outcome.message);
    const result = resultOf(record);
    const isBest = !record.assisted && result < (before.statistics.best ?? result);
    const remarks = [
      ...(record.assisted ? [timerText.assistedNote] : []),
      ...(isBest ? [timerText.newBest] : []),
    ];
    notices.inform(sentences(timerText.recorded(formatResult(result), record.penalty === "+2"), ...remarks));
    if (isBest) this.app.celebrate();
  }
}
