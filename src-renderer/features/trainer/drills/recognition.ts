import { batch, signal } from "@preact/signals";
import { h, type JSX } from "preact";
import type { KeyInput } from "../../../app/activity";
import { answersFor } from "../../../core/trainer/answers";
import type { Topic } from "../../../core/trainer/topic";
import type { Question, Result, Sitting } from "../sitting";
import { type Drill, isGoOnKey } from "./drill";
import { RecognitionView } from "./recognition-view";

/** The case is only named, from its top and two sides. */
export class Recognition implements Drill {
  readonly question = signal<(Question & { readonly answers: readonly Topic[] }) | undefined>(undefined);
  readonly result = signal<(Result & { readonly given: Topic }) | undefined>(undefined);
  #shownAt = 0;

  readonly View = (): JSX.Element => h(RecognitionView, { drill: this });
  readonly showsGame = (): boolean => false;

  constructor(
    readonly sitting: Sitting,
    private readonly drilled: readonly string[],
  ) {}

  next(): void {
    const { app, progress } = this.sitting;
    const question = this.sitting.ask();
    const cases = question?.topic.case ? answersFor(question.topic.case, this.drilled, Math.random) : [];
    batch(() => {
      this.question.value = question && {
        ...question,
        answers: progress.topics(cases.map(({ name }) => name)),
      };
      this.result.value = undefined;
    });
    this.#shownAt = app.platform.now();
  }

  give(given: Topic, at: number): void {
    const question = this.question.peek();
    if (!question || this.result.peek()) return;
    const isClean = given.name === question.topic.name;
    this.result.value = {
      ...this.sitting.answer(question, { isClean, recognitionMs: at - this.#shownAt }),
      given,
    };
  }

  readonly onKey = ({ typed, repeat, at }: KeyInput): boolean => {
    const isDigit = /^\d$/.test(typed);
    const given = isDigit ? this.question.peek()?.answers[Number(typed) - 1] : undefined;
    if (given && !repeat) this.give(given, at);
    else if (isGoOnKey(typed) && !repeat && this.result.peek()) this.next();
    return isDigit || isGoOnKey(typed);
  };
}
