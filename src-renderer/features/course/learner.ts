import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import type { Lesson, Path } from "../../core/course/path";
import { keyOf, lessonOf } from "../../core/course/path";
import { lessonsOf, pathFor } from "../../core/course/paths";
import {
  dueCases,
  isShaky,
  NEW_LEARNER,
  withLesson,
  withStumble,
  withSuccess,
} from "../../core/course/record";
import type { Size } from "../../core/cube/state";
import { todaysNumber } from "../../core/day";
import { METHODS } from "../../core/methods";
import { isHolding } from "../../core/teaching/card";
import type { Method, TeachingMethod } from "../../core/teaching/method";
import type { CardId, StepId } from "../../core/teaching/solution";
import COURSE, { type CourseDocument } from "../../shared/documents/course";
import { courseText } from "../../shared/i18n/course";
import { createTrainer, type Trainer } from "../trainer";
import { chooseMethod, chosenMethod } from "../tutor";

const REVIEW_ID = "review";

/** A method for the 3×3, and the path that teaches it. */
export interface Way {
  readonly method: Method;
  readonly path: Path;
}

/** The learner's stored progress, and what follows from it. Its methods read signals. */
export class Learner {
  readonly document: KeptDocument<CourseDocument>;
  readonly trainer: Trainer;

  constructor(private readonly app: App) {
    this.trainer = app.features.get(createTrainer).trainer;
    this.document = keepDocument(app, COURSE, { ...NEW_LEARNER, size: 3 });
  }

  get size(): Size {
    return this.document.content.value.size;
  }

  /** That of the path on show. */
  get method(): TeachingMethod {
    return chosenMethod(this.app, this.path.size);
  }

  get path(): Path {
    return pathFor({ id: this.app.settings.method.value, size: this.size });
  }

  /** The ways in, the most recently added first, and then the paths that go on from them. */
  get ways(): Way[] {
    const ways = METHODS.filter(({ isShowOnly }) => !isShowOnly).map((method) => ({
      method,
      path: pathFor({ id: method.id, size: 3 }),
    }));
    return [
      ...ways.filter(({ path }) => path.isWayIn).reverse(),
      ...ways.filter(({ path }) => !path.isWayIn),
    ];
  }

  /** The path for someone who can solve the 3×3 and wants to get faster. */
  get road(): Way | undefined {
    return this.ways.find(({ path }) => !path.isWayIn);
  }

  /** A way in to the 3×3 is still to be chosen. */
  get isNew(): boolean {
    const isBegun = ({ path }: Way): boolean => lessonsOf(path).some((lesson) => this.hasFinished(lesson));
    return this.size === 3 && this.path.isWayIn === true && !this.ways.some(isBegun);
  }

  choose({ method }: Way): void {
    chooseMethod(this.app, method.id);
  }

  /** Whether the lesson is for the cube and the method on show. */
  isOnPath({ size, method }: Lesson): boolean {
    const id = this.method.choice.id;
    return pathFor({ id, size }).size === this.path.size && (method ?? id) === id;
  }

  hasFinished({ id, cases }: Lesson): boolean {
    if (cases) return cases.every((name) => this.trainer.progress.statusOf(name) === "known");
    return this.document.content.value.lessons.includes(id);
  }

  needsPractice({ size, method: id, tasks }: Lesson): boolean {
    const method = chosenMethod(this.app, size, id);
    return tasks.some(
      (task) => task.kind === "case" && isShaky(this.document.content.value, keyOf(method, task.card)),
    );
  }

  /** The first unfinished one after the last finished, so that one may skip ahead. Drilling a step is no skipping. */
  nextLesson(): Lesson | undefined {
    const hasBegun = (method: string): boolean =>
      lessonsOf(pathFor({ id: method, size: 3 })).some(
        (lesson) => lesson.method === method && this.hasFinished(lesson),
      );
    // The trainer says which of its cases is next.
    const lessons = lessonsOf(this.path).filter(
      ({ cases, onlyAfter }) => !cases && (!onlyAfter || hasBegun(onlyAfter)),
    );
    const furthest = lessons.findLastIndex(
      (lesson) => this.hasFinished(lesson) && lesson.tasks[0].kind !== "step",
    );
    return [...lessons.slice(furthest + 1), ...lessons].find((lesson) => !this.hasFinished(lesson));
  }

  /** The cases of the path's size that are due today, as a lesson; nothing if none is. */
  review(): Lesson | undefined {
    const { method } = this;
    const cards = new Map(
      method.cards
        .filter((card) => !card.isAside && !isHolding(card.id))
        .map((card) => [keyOf(method, card.id), card]),
    );
    const due = dueCases(this.document.content.value, [...cards.keys()], todaysNumber()).flatMap(
      (key) => cards.get(key) ?? [],
    );
    if (due.length === 0) return undefined;
    const tasks = due.map(({ id }) => ({ kind: "case", card: id, help: false, byHeart: true }) as const);
    return {
      ...lessonOf(method, REVIEW_ID),
      id: REVIEW_ID,
      title: courseText.review,
      picture: due[0].picture,
      tasks,
    };
  }

  finish({ id, tasks }: Lesson): void {
    if (id === REVIEW_ID) return;
    this.document.change(withLesson(this.document.content.peek(), id));
    this.trainer.progress.learnt(tasks.flatMap((task) => (task.kind === "case" ? task.card : [])));
  }

  /** Says whether that is the first time at this size. */
  noteSolvedAlone(size: Size): boolean {
    const { solvedAlone = [] } = this.document.content.peek();
    if (!solvedAlone.includes(size)) this.document.change({ solvedAlone: [...solvedAlone, size] });
    return !solvedAlone.includes(size);
  }

  /** A step, or a whole cube, was done with no help: its cases no longer need practice. */
  clearMarks(method: TeachingMethod, step?: StepId): void {
    for (const { id, step: own } of method.cards) {
      const isMarked = isShaky(this.document.content.peek(), keyOf(method, id));
      if (isMarked && own === (step ?? own)) this.note(method, id, "well");
    }
  }

  note(method: TeachingMethod, card: CardId, went: "well" | "badly"): void {
    const update = went === "well" ? withSuccess : withStumble;
    this.document.change(update(this.document.content.peek(), keyOf(method, card), todaysNumber()));
  }
}
