import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import type { Lesson, Path } from "../../core/course/path";
import { keyOf, lessonOf } from "../../core/course/path";
import { lessonsOf, pathFor } from "../../core/course/paths";
import {
  dayOf,
  dueCases,
  isShaky,
  NEW_LEARNER,
  withLesson,
  withStumble,
  withSuccess,
} from "../../core/course/record";
import type { Size } from "../../core/cube/state";
import { isHolding } from "../../core/teaching/card";
import type { TeachingMethod } from "../../core/teaching/method";
import type { CardId } from "../../core/teaching/solution";
import COURSE, { type CourseDocument } from "../../shared/documents/course";
import { courseText } from "../../shared/i18n/course";
import { chosenMethod } from "../tutor";

export const REVIEW_ID = "review";

function today(): number {
  const now = new Date();
  return dayOf(now.getTime(), now.getTimezoneOffset());
}

/** The learner's stored progress, and what follows from it. Its methods read signals. */
export class Learner {
  readonly document: KeptDocument<CourseDocument>;

  constructor(private readonly app: App) {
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

  hasFinished({ id }: Lesson): boolean {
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
    const lessons = lessonsOf(this.path);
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
    const due = dueCases(this.document.content.value, [...cards.keys()], today()).flatMap(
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

  finish({ id }: Lesson): void {
    if (id !== REVIEW_ID) this.document.change(withLesson(this.document.content.peek(), id));
  }

  note(method: TeachingMethod, card: CardId, went: "well" | "badly"): void {
    const update = went === "well" ? withSuccess : withStumble;
    this.document.change(update(this.document.content.peek(), keyOf(method, card), today()));
  }
}
