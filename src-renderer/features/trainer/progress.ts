import { computed } from "@preact/signals";
import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { caseNamed, FOUR_LOOKS } from "../../core/cases/sets";
import { todaysNumber } from "../../core/day";
import type { Saving } from "../../core/methods/cfop/savings";
import { dueOnes } from "../../core/trainer/order";
import { endsInRun, type Try, withTry } from "../../core/trainer/record";
import { type Topic, topicNamed } from "../../core/trainer/topic";
import TRAINER, { type TrainerDocument } from "../../shared/documents/trainer";
import { type KeptAlgorithms, keptAlgorithms } from "../tutor";

export const STATUSES = ["new", "learning", "known"] as const;
export type Status = (typeof STATUSES)[number];

/** So many tries in a row make a case known, and so many failures take that back. */
const RUN_TO_KNOW = 3;
const RUN_TO_FORGET = 2;

function replaced<Value>(
  all: Readonly<Record<string, Value>>,
  names: readonly string[],
  value?: Value,
): Record<string, Value> {
  const others = Object.entries(all).filter(([name]) => !names.includes(name));
  return Object.fromEntries(
    value === undefined ? others : [...others, ...names.map((name) => [name, value])],
  );
}

/** What the player knows, and how their drills have gone. Its methods read signals. */
export class Progress {
  readonly algorithms: KeptAlgorithms;
  readonly training: KeptDocument<TrainerDocument>;
  readonly #own = computed(() => this.algorithms.content.value.own);

  constructor(private readonly app: App) {
    this.algorithms = keptAlgorithms(app);
    this.training = keepDocument(app, TRAINER, {
      tries: {},
      cases: {},
      set: "pll",
      mode: "screen",
      ticked: [],
    });
  }

  /** With the player's own algorithms. Names that are no topic's are left out. */
  topics(names: readonly string[]): Topic[] {
    const topics = names.flatMap((name) => topicNamed(name, this.#own.value) ?? []);
    return [...new Map(topics.map((topic) => [topic.name, topic])).values()];
  }

  statusOf(name: string): Status {
    return this.algorithms.content.value.statuses[name] ?? "new";
  }

  withStatus(status: Status): string[] {
    return Object.keys(this.algorithms.content.value.statuses).filter(
      (name) => this.statusOf(name) === status,
    );
  }

  setStatus(names: readonly string[], status: Status): void {
    const { statuses } = this.algorithms.content.peek();
    this.algorithms.change({ statuses: replaced(statuses, names, status === "new" ? undefined : status) });
  }

  /** Without moves, the usual algorithm. */
  setAlgorithm(name: string, printed?: string): void {
    this.algorithms.change({ own: replaced(this.#own.peek(), [name], printed) });
  }

  /** Stores a try, and gives the way to take it back. */
  note({ name, case: each }: Topic, made: Omit<Try, "at">): () => void {
    const before = this.training.content.peek();
    const status = this.statusOf(name);
    const after = withTry(before, name, { ...made, at: Date.now() }, todaysNumber());
    this.training.change(after);
    if (each && made.mode !== "recognition") {
      const isKnown =
        status === "known"
          ? !endsInRun(after.tries[name], RUN_TO_FORGET, false)
          : endsInRun(after.tries[name], RUN_TO_KNOW, true);
      if (status !== (isKnown ? "known" : "learning")) this.setStatus([name], isKnown ? "known" : "learning");
    }
    return () => {
      const { tries, cases } = this.training.content.peek();
      this.training.change({
        tries: replaced(tries, [name], before.tries[name]),
        cases: replaced(cases, [name], before.cases[name]),
      });
      this.setStatus([name], status);
    };
  }

  /** The cases that the trainer looks after. Those of the four looks are the course's, until they are drilled here. */
  get met(): string[] {
    const { tries } = this.training.content.value;
    const names = Object.keys(this.algorithms.content.value.statuses);
    return names.filter((name) => name in tries || !FOUR_LOOKS.some((each) => each.name === name));
  }

  /** A lesson has taught these cards. Those that are cases are now known. */
  learnt(cards: readonly string[]): void {
    const names = cards.filter((card) => caseNamed(card));
    if (names.length > 0) this.setStatus(names, "known");
  }

  due(): Topic[] {
    const record = this.training.content.value;
    return dueOnes(this.topics(this.met), record, record.mode, todaysNumber());
  }

  /** The case that would save most, by the player's own solves where there are enough of them. */
  async nextToLearn({ onlyMeasured = false } = {}): Promise<Saving | undefined> {
    const costs = await (await import("../review")).measuredCosts(this.app);
    if (onlyMeasured && costs.length === 0) return undefined;
    const learner = {
      repertoire: this.algorithms.repertoire.peek(),
      measured: new Map(costs.map((cost) => [cost.case, cost.seconds])),
      learning: this.withStatus("learning"),
    };
    return this.app.jobs.of<typeof import("./jobs")>("trainer")("next", learner, { inBackground: true });
  }
}
