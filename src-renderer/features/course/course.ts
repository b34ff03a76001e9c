import { batch, effect, signal } from "@preact/signals";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import type { Lesson } from "../../core/course/path";
import { lessonsOf, lessonWithId } from "../../core/course/paths";
import type { Face } from "../../core/cube/face";
import { chosenMethod, lessonColour, settingFor } from "../tutor";
import type { Classroom, Exercise, Outcome } from "./exercise";
import { findExercise } from "./find-task";
import { heartExercise } from "./heart-task";
import { Learner, REVIEW_ID } from "./learner";
import { solvingExercise } from "./solving-task";
import { turnExercise } from "./turn-task";

/** The task on the stage. */
export interface Sitting {
  readonly lesson: Lesson;
  readonly index: number;
  readonly firstColour: Face;
  readonly exercise: Exercise;
  /** Once it is done. */
  readonly outcome?: Outcome;
}

/** Which of the Learn place's screens is on show, and the way from one task to the next. Call it from the queue. */
export class Course {
  readonly learner: Learner;
  readonly sitting = signal<Sitting | undefined>(undefined);
  readonly showsSheet = signal(false);
  readonly #desk: Desk;
  /** A task is being set out, and the desk is without an activity for a moment. */
  #isOpening = false;

  constructor(private readonly app: App) {
    this.learner = new Learner(app);
    this.#desk = app.desks.learn;
    this.#desk.watch({ afterMoves: () => this.#check() });
    effect(() => {
      if (!this.#desk.activity.value && !this.#isOpening) app.queue.enqueue(() => this.#resume());
    });
  }

  async open(lesson: Lesson, index = 0, { isResumed = false } = {}): Promise<void> {
    this.#isOpening = true;
    try {
      const firstColour =
        (isResumed && this.#desk.game.peek().marks.practice?.firstColour) || lessonColour(this.app);
      const exercise = await this.#exerciseFor(this.#classroom(lesson, firstColour), index, isResumed);
      if (!exercise) return this.close();
      batch(() => {
        this.showsSheet.value = false;
        this.sitting.value = { lesson, index, firstColour, exercise };
        this.#desk.start(this.#activityOf(exercise.activity));
      });
      this.learner.document.change({ open: { lesson: lesson.id, task: index } });
      this.app.camera.reset();
    } finally {
      this.#isOpening = false;
    }
  }

  /** Goes on with the task that the window was closed in. */
  async reopen(): Promise<void> {
    const { open } = this.learner.document.content.peek();
    const lesson = open && lessonWithId(this.app.settings.method.peek(), open.lesson);
    if (!lesson?.tasks[open?.task ?? 0]) return;
    await this.open(lesson, open?.task, {
      isResumed: this.#desk.size.peek() === lesson.size && !this.#desk.solved.peek(),
    });
  }

  again(): Promise<void> | undefined {
    const sitting = this.sitting.peek();
    return sitting && this.open(sitting.lesson, sitting.index);
  }

  /** The lesson's next task, or the path's next lesson. */
  next(): Promise<void> | void {
    const sitting = this.sitting.peek();
    if (!sitting) return;
    const { lesson, index } = sitting;
    if (index + 1 < lesson.tasks.length) return this.open(lesson, index + 1);
    const lessons = lessonsOf(this.learner.path);
    const place = lessons.findIndex(({ id }) => id === lesson.id);
    const following = place < 0 || lesson.id === REVIEW_ID ? undefined : lessons[place + 1];
    return following ? this.open(following) : this.close();
  }

  /** Back to the path. */
  close(): void {
    batch(() => {
      this.sitting.value = undefined;
      this.showsSheet.value = false;
      this.#desk.stop();
    });
    if (this.learner.document.content.peek().open) this.learner.document.change({ open: undefined });
  }

  #exerciseFor(room: Classroom, index: number, isResumed: boolean): Exercise | Promise<Exercise | undefined> {
    const task = room.lesson.tasks[index];
    if (task.kind === "find") return findExercise(room, task);
    if (task.kind === "heart") return heartExercise(room, task);
    return task.kind === "turn" ? turnExercise(room, task) : solvingExercise(room, task, isResumed);
  }

  #classroom(lesson: Lesson, firstColour: Face): Classroom {
    const { app, learner } = this;
    const method = chosenMethod(app, lesson.size, lesson.method);
    return {
      app,
      desk: this.#desk,
      lesson,
      method,
      firstColour,
      setting: () => settingFor(lesson.size, app.shown.scheme.value, firstColour),
      finish: (outcome) => this.#finish(outcome),
      note: (card, went) => learner.note(method, card, went),
    };
  }

  #activityOf(activity: Activity): Activity {
    return { ...activity, commands: { ...activity.commands, "solve.stop": () => this.close() } };
  }

  #check(): void {
    const sitting = this.sitting.peek();
    if (sitting && !sitting.outcome && !this.#isOpening) sitting.exercise.check?.();
  }

  /** A demonstration that had taken the task's place is over. */
  async #resume(): Promise<void> {
    const sitting = this.sitting.peek();
    if (!sitting || this.#desk.activity.peek()) return;
    if (sitting.outcome) return this.#desk.start(this.#activityOf({ goOn: () => this.next() }));
    await sitting.exercise.resume?.();
    this.#desk.start(this.#activityOf(sitting.exercise.activity));
  }

  #finish(outcome: Outcome): void {
    const sitting = this.sitting.peek();
    if (!sitting || sitting.outcome) return;
    const { lesson, index, exercise } = sitting;
    const { cube, emphasis } = exercise.activity;
    const isLast = index + 1 === lesson.tasks.length;
    batch(() => {
      this.sitting.value = { ...sitting, outcome };
      // The piece that was found, or put in, stays outlined.
      this.#desk.start(
        this.#activityOf({ ...(!outcome.isFeat && { cube, emphasis }), goOn: () => this.next() }),
      );
    });
    this.learner.document.change({ open: undefined });
    if (isLast) this.learner.finish(lesson);
    if (isLast || outcome.isFeat) this.app.celebrate();
  }
}
