import { batch, signal } from "@preact/signals";
import { h, type JSX } from "preact";
import type { Move } from "../../../core/cube/move";
import type { Question, Result, Sitting } from "../sitting";
import type { Drill } from "./drill";
import { RealCubeView } from "./real-cube-view";

interface Scrambled extends Question {
  readonly scramble: readonly Move[];
  /** The cube that the last case left will do, solved or not. */
  readonly followsOn: boolean;
}

/** The case is set up on a real cube by a scramble, and timed with the space bar. */
export class RealCube implements Drill {
  readonly question = signal<Scrambled | undefined>(undefined);
  readonly showsAnswer = signal(false);
  /** Space is down, and letting go starts the clock. */
  readonly isReady = signal(false);
  readonly startedAt = signal<number | undefined>(undefined);
  /** The question before this one. */
  readonly last = signal<Result | undefined>(undefined);
  /** The hand that stopped the clock is still down. */
  #isStopping = false;

  readonly View = (): JSX.Element => h(RealCubeView, { drill: this });
  readonly showsGame = (): boolean => false;
  readonly commands = {
    "solve.hint": { run: () => this.showAnswer(), enabled: () => !this.showsAnswer.value },
  };

  constructor(readonly sitting: Sitting) {}

  /** `done` is the question that was just solved, where it was not skipped. */
  async next(done?: Question): Promise<void> {
    const question = this.sitting.ask();
    const runJob = this.sitting.app.jobs.of<typeof import("../jobs")>("trainer");
    const scramble = question && (await runJob("scramble", question.dealt, { inBackground: true }));
    const followsOn = done !== undefined && done.topic.case?.stage === question?.topic.case?.stage;
    batch(() => {
      this.question.value = scramble && { ...question, scramble, followsOn };
      this.showsAnswer.value = question?.isTaught === true;
    });
  }

  showAnswer(): void {
    this.showsAnswer.value = true;
  }

  /** Says whether it used the key: any key stops the clock, and Space gets it ready. */
  press(isSpace: boolean, at: number): boolean {
    const [question, startedAt] = [this.question.peek(), this.startedAt.peek()];
    if (question && startedAt !== undefined) this.#stop(question, at - startedAt);
    else if (isSpace && question && !this.#isStopping) this.isReady.value = true;
    return isSpace || this.#isStopping;
  }

  release(isSpace: boolean, at: number): void {
    this.#isStopping = false;
    if (!isSpace || !this.isReady.peek()) return;
    batch(() => {
      this.isReady.value = false;
      this.startedAt.value = at;
    });
  }

  /** Nothing is timed, as when the window loses the keyboard. */
  cancel(): void {
    this.#isStopping = false;
    this.isReady.value = false;
    this.startedAt.value = undefined;
  }

  /** The space bar cannot tell how the last one went, so the player may. */
  forgotLast(): void {
    const last = this.last.peek();
    last?.takeBack();
    this.last.value = last && this.sitting.answer(last.question, { isClean: false });
  }

  discardLast(): void {
    this.last.peek()?.takeBack();
    this.last.value = undefined;
  }

  #stop(question: Question, executionMs: number): void {
    this.#isStopping = true;
    batch(() => {
      this.startedAt.value = undefined;
      this.question.value = undefined;
      this.last.value = this.sitting.answer(question, { isClean: !this.showsAnswer.peek(), executionMs });
    });
    this.sitting.app.queue.enqueue(() => this.next(question));
  }
}
