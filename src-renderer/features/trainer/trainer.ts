import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { SET_IDS, SETS, type SetId } from "../../core/cases/sets";
import { CASES_A_DAY, inRounds } from "../../core/trainer/order";
import type { Mode } from "../../core/trainer/record";
import { CROSS_NAMES, type Topic } from "../../core/trainer/topic";
import { TRAINER_COMMANDS } from "../../shared/commands/trainer";
import { caseText, drillText, libraryText, nextText } from "../../shared/i18n/trainer";
import type { Drill } from "./drills/drill";
import { OnScreen } from "./drills/on-screen";
import { RealCube } from "./drills/real-cube";
import { Recognition } from "./drills/recognition";
import { Progress } from "./progress";
import { type Agenda, type Item, Sitting } from "./sitting";

export type Shelf = "cross" | SetId;
export const SHELVES: readonly Shelf[] = ["cross", ...SET_IDS];

export function namesOn(shelf: Shelf): readonly string[] {
  return shelf === "cross" ? CROSS_NAMES : SETS[shelf].map(({ name }) => name);
}

/** While so many cases are still being learnt, the day brings no new one. */
const MOST_IN_HAND = 4;
/** The cases that a new one is mixed with, so that it has to be recognised. */
const COMPANIONS = 2;

/** Which of the trainer's screens is on show, and the sittings that it can begin. Call it from the queue. */
export class Trainer {
  readonly progress: Progress;
  readonly isOpen = signal(false);
  readonly drill = signal<Drill | undefined>(undefined);
  /** The case whose details are beside the set. */
  readonly picked = signal<string | undefined>(undefined);
  readonly shelf = computed(
    () => SHELVES.find((each) => each === this.progress.training.content.value.set) ?? "pll",
  );
  /** The sitting began from the sets, and leads back to them. */
  #isFromLibrary = false;
  #repeat?: () => unknown;

  constructor(private readonly app: App) {
    this.progress = new Progress(app);
  }

  get mode(): Mode {
    return this.progress.training.content.value.mode;
  }

  /** The cases that are ticked, or else the set on show. */
  get chosen(): readonly string[] {
    const { ticked } = this.progress.training.content.value;
    return ticked.length > 0 ? ticked : namesOn(this.shelf.value);
  }

  tick(names: readonly string[], isTicked: boolean): void {
    const others = this.progress.training.content.peek().ticked.filter((name) => !names.includes(name));
    this.progress.training.change({ ticked: isTicked ? [...others, ...names] : others });
  }

  showShelf(set: Shelf): void {
    this.picked.value = undefined;
    this.progress.training.change({ set });
  }

  open(name?: string): void {
    const [topic] = this.progress.topics(name ? [name] : []);
    const shelf = topic && SHELVES.findLast((each) => namesOn(each).includes(topic.name));
    batch(() => {
      this.#endDrill();
      if (shelf) this.showShelf(shelf);
      this.picked.value = topic?.case?.name;
      this.isOpen.value = true;
    });
  }

  close(): void {
    batch(() => {
      this.#endDrill();
      this.isOpen.value = false;
    });
  }

  /** One step back: from a sitting to its summary, from there to where it began. */
  back(): void {
    const sitting = this.drill.peek()?.sitting;
    if (sitting && !sitting.isOver.peek() && sitting.results.peek().length > 0) {
      sitting.isOver.value = true;
      this.app.desks.learn.stop();
    } else if (sitting && this.#isFromLibrary) this.#endDrill();
    else if (!sitting && this.picked.peek()) this.picked.value = undefined;
    else this.close();
  }

  /** These cases in rounds, until the player has had enough. */
  drillCases(names: readonly string[], mode = this.mode): unknown {
    const all = this.progress.topics(names);
    const topics = all.filter((topic) => mode !== "recognition" || topic.case);
    if (topics.length === 0)
      return this.app.notices.inform(all.length > 0 ? drillText.noCrosses : libraryText.noSuchCase);
    return this.#begin({ title: drillText.title, mode, items: () => this.#rounds(topics, mode) }, topics);
  }

  /** The first of these that is not known; without any, the one that saves most. */
  async learn(names?: readonly string[]): Promise<unknown> {
    const { progress } = this;
    const family = progress.topics(names ?? [(await progress.nextToLearn())?.case.name ?? ""]);
    const topic =
      family.find(({ name }) => progress.statusOf(name) === "new") ??
      family.find(({ name }) => progress.statusOf(name) === "learning");
    if (!topic)
      return names ? this.drillCases(names, this.solvingMode) : this.app.notices.inform(libraryText.allKnown);
    return this.#begin(
      { title: caseText.learnIt, mode: this.solvingMode, items: () => this.#lesson(topic) },
      [topic],
    );
  }

  /** What is due, or else what is still being learnt; and then one new case. */
  async today(): Promise<unknown> {
    const { progress } = this;
    const mode = this.solvingMode;
    const due =
      progress.due().length > 0
        ? progress.due()
        : progress.topics(progress.withStatus("learning").slice(0, CASES_A_DAY));
    const hasRoom = progress.withStatus("learning").length < MOST_IN_HAND;
    const [fresh] = progress.topics(hasRoom ? [(await progress.nextToLearn())?.case.name ?? ""] : []);
    if (due.length === 0 && !fresh) return this.app.notices.inform(nextText.nothingDue);
    const parts = (): Generator<Item>[] => [
      this.#rounds(due, mode, 1),
      ...(fresh ? [this.#lesson(fresh)] : []),
    ];
    function* items(): Generator<Item> {
      for (const part of parts()) yield* part;
    }
    return this.#begin({ title: TRAINER_COMMANDS["trainer.today"].name, mode, items }, [
      ...due,
      ...(fresh ? [fresh] : []),
    ]);
  }

  /** The last sitting's cases, in rounds. */
  goRoundAgain(): unknown {
    return this.#repeat?.();
  }

  get solvingMode(): Mode {
    return this.mode === "recognition" ? "screen" : this.mode;
  }

  *#rounds(topics: readonly Topic[], mode: Mode, rounds?: number): Generator<Item> {
    for (const topic of inRounds(
      topics,
      () => this.progress.training.content.peek(),
      mode,
      Math.random,
      rounds,
    ))
      yield { topic };
  }

  /** With its answer, and then three times from memory, between others of its kind that have been met. */
  *#lesson(topic: Topic): Generator<Item> {
    const { progress } = this;
    const met = progress.topics([...progress.withStatus("learning"), ...progress.withStatus("known")]);
    const isKin = ({ case: other }: Topic): number => Number(other?.group === topic.case?.group);
    const others = met
      .filter((other) => other.name !== topic.name && other.case?.stage === topic.case?.stage)
      .sort((a, b) => isKin(b) - isKin(a));
    yield { topic, isTaught: true };
    yield { topic };
    for (let count = 0; count < COMPANIONS; count++) {
      if (others[count]) yield { topic: others[count] };
      yield { topic };
    }
  }

  #begin(agenda: Agenda, topics: readonly Topic[]): unknown {
    const names = topics.map(({ name }) => name);
    const sitting = new Sitting(this.app, this.progress, agenda);
    // A smart cube needs no setting up and no space bar.
    const isSmart = this.app.devices.cube.peek() && topics.every(({ size }) => size === 3);
    const drill =
      agenda.mode === "screen" || (agenda.mode === "real" && isSmart)
        ? new OnScreen(sitting)
        : agenda.mode === "real"
          ? new RealCube(sitting)
          : new Recognition(sitting, names);
    if (!this.drill.peek()) this.#isFromLibrary = this.isOpen.peek();
    this.#repeat = () => this.drillCases(names, agenda.mode);
    this.#endDrill();
    this.app.sheet.value = undefined;
    // Outside any batch: the course leaves the stage on seeing this, and must do so before the drill takes it.
    this.isOpen.value = true;
    this.drill.value = drill;
    return drill.next();
  }

  #endDrill(): void {
    if (this.drill.peek()) this.app.desks.learn.stop();
    this.drill.value = undefined;
  }
}
