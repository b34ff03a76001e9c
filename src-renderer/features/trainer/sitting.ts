import { batch, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { withFirstColour } from "../../core/cases/deal";
import type { Face } from "../../core/cube/face";
import type { State } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import type { Mode, Try } from "../../core/trainer/record";
import type { Topic } from "../../core/trainer/topic";
import { lessonColour } from "../tutor";
import type { Progress } from "./progress";

/** Longer than this, and the player was away. */
const LONGEST_MS = 90_000;

export interface Item {
  readonly topic: Topic;
  /** It is shown with its answer, and the try does not count. */
  readonly isTaught?: boolean;
}

export interface Question extends Item {
  readonly firstColour: Face;
  /** As a scramble leaves it, and in the player's colours. */
  readonly dealt: State;
  readonly cube: State;
}

export interface Result extends Omit<Try, "at" | "mode"> {
  readonly question: Question;
  /** It has just made the case known. */
  readonly madeKnown: boolean;
  takeBack(): void;
}

export interface Agenda {
  readonly title: Text;
  readonly mode: Mode;
  items(): Iterator<Item>;
}

/** One run of the trainer, in any mode: what is asked, and how it has gone. */
export class Sitting {
  readonly results = signal<readonly Result[]>([]);
  readonly isOver = signal(false);
  readonly #items: Iterator<Item>;

  constructor(
    readonly app: App,
    readonly progress: Progress,
    readonly agenda: Agenda,
  ) {
    this.#items = agenda.items();
  }

  /** Nothing once the sitting is over. */
  ask(): Question | undefined {
    const { done, value } = this.#items.next();
    this.isOver.value = done === true;
    if (done) return undefined;
    const firstColour = lessonColour(this.app);
    const dealt = value.topic.deal(Math.random);
    return { ...value, firstColour, dealt, cube: withFirstColour(dealt, firstColour) };
  }

  answer(question: Question, { isClean, ...times }: Omit<Try, "at" | "mode">): Result {
    const { progress, results } = this;
    const { topic, isTaught } = question;
    const kept = (ms?: number): number | undefined =>
      ms === undefined || ms > LONGEST_MS ? undefined : Math.max(0, Math.round(ms));
    const made = { isClean, recognitionMs: kept(times.recognitionMs), executionMs: kept(times.executionMs) };
    const status = progress.statusOf(topic.name);
    if (isTaught) {
      if (status === "new") progress.setStatus([topic.name], "learning");
      return { ...made, question, madeKnown: false, takeBack() {} };
    }
    const forget = progress.note(topic, { ...made, mode: this.agenda.mode });
    const result: Result = {
      ...made,
      question,
      madeKnown: status !== "known" && progress.statusOf(topic.name) === "known",
      takeBack: () =>
        batch(() => {
          forget();
          results.value = results.peek().filter((other) => other !== result);
        }),
    };
    results.value = [...results.peek(), result];
    return result;
  }
}
