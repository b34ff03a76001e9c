import { batch, effect, signal } from "@preact/signals";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import type { Lesson } from "../../core/course/path";
import { lessonsOf, lessonWithId } from "../../core/course/paths";
import type { Face } from "../../core/cube/face";
import type { Game } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import { chosenMethod, lessonColour, settingFor } from "../tutor";
import type { Classroom, Exercise, Outcome } from "./exercise";
import { findExercise } from "./find-task";
import { heartExercise } from "./heart-task";
import { Learner } from "./learner";
import { solvingExercise } from "./solving-task";
import { turnExercise } from "./turn-task";

/** Long enough to see what a task came to, before the lesson's next one takes the stage. */
const GLANCE_MS = 1500;

/** What Learn shows while no task is on the stage. */
export type Screen = "home" | "paths" | "sheet";

/** How a task begins. */
interface Opening {
  /** A cube to go on with, where the task would deal one. */
  readonly cube?: Game;
  readonly isOwnCube?: boolean;
  /** What the task before it taught. */
  readonly carriedNote?: Text;
  /** Something to do on the stage before the task itself. */
  readonly prelude?: (room: Classroom) => Exercise;
}

/** The task on the stage. */
export interface Sitting extends Pick<Opening, "isOwnCube" | "carriedNote"> {
  readonly lesson: Lesson;
  readonly index: number;
  readonly firstColour: Face;
  readonly exercise: Exercise;
  /** Once it is done. */
  readonly outcome?: Outcome;
  /** The learner had never before solved a whole cube of this size alone. */
  readonly isFirstSolve?: boolean;
}

/** Whether a task that is done waits for the learner. Within a lesson, the next one follows by itself. */
export function isStop({ lesson, index, isOwnCube }: Sitting): boolean {
  return index + 1 === lesson.tasks.length || isOwnCube === true;
}

/** Which of the Learn place's screens is on show, and the way from one task to the next. Call it from the queue. */
export class Course {
  readonly learner: Learner;
  readonly sitting = signal<Sitting | undefined>(undefined);
  readonly screen = signal<Screen>("home");
  /** The unfinished task that was left for another screen, with its cube. */
  readonly aside = signal<(Pick<Sitting, "lesson" | "index"> & Opening) | undefined>(undefined);
  readonly #desk: Desk;
  /** A task is being set out, and the desk is without an activity for a moment. */
  #isOpening = false;
  #glance?: ReturnType<typeof setTimeout>;

  constructor(private readonly app: App) {
    this.learner = new Learner(app);
    this.#desk = app.desks.learn;
    effect(() => {
      if (this.learner.trainer.isOpen.value && this.sitting.peek()) this.show("home");
    });
    this.#desk.watch({ afterMoves: () => this.#check() });
    effect(() => {
      if (!this.#desk.activity.value && !this.#isOpening) app.queue.enqueue(() => this.#resume());
    });
  }

  async open(lesson: Lesson, index = 0, opening: Opening = {}): Promise<void> {
    const { cube, isOwnCube, carriedNote, prelude } = opening;
    const { trainer } = this.learner;
    if (lesson.cases) return void (await trainer.learn(lesson.cases));
    trainer.close();
    this.#noteOwnCube();
    this.#isOpening = true;
    try {
      const firstColour = cube?.marks.practice?.firstColour ?? lessonColour(this.app);
      const room = this.#classroom(lesson, firstColour, isOwnCube === true);
      const exercise = prelude?.(room) ?? (await this.#exerciseFor(room, index, cube));
      if (!exercise) return this.show("home");
      batch(() => {
        this.aside.value = undefined;
        this.sitting.value = { lesson, index, firstColour, exercise, isOwnCube, carriedNote };
        this.#desk.start(this.#activityOf(exercise.activity));
      });
      this.learner.document.change({ open: { lesson: lesson.id, task: index, isOwnCube } });
      if (this.app.places.id.peek() === "learn") this.app.camera.reset();
    } finally {
      this.#isOpening = false;
    }
  }

  /** From its beginning, unless it is the lesson that was put aside. */
  start(lesson: Lesson): Promise<void> | undefined {
    return this.aside.peek()?.lesson.id === lesson.id ? this.goOn() : this.open(lesson);
  }

  goOn(): Promise<void> | undefined {
    const aside = this.aside.peek();
    return aside && this.open(aside.lesson, aside.index, aside);
  }

  /** Goes back to the task that the window was closed in, unless a review is due. */
  async recall(): Promise<void> {
    const { open } = this.learner.document.content.peek();
    const lesson = open && lessonWithId(this.app.settings.method.peek(), open.lesson);
    if (open && lesson?.tasks[open.task]) this.#putAside(lesson, open.task, open.isOwnCube);
    if (!open?.isAside && !this.learner.review()) await this.goOn();
  }

  again(): Promise<void> | undefined {
    const sitting = this.sitting.peek();
    return sitting && this.open(sitting.lesson, sitting.index);
  }

  /** The lesson's next task, or the path's next lesson. */
  next(): Promise<void> | void {
    const sitting = this.sitting.peek();
    if (!sitting) return;
    const { lesson, index, outcome } = sitting;
    if (index + 1 < lesson.tasks.length)
      return this.open(lesson, index + 1, { carriedNote: isStop(sitting) ? undefined : outcome?.note });
    const lessons = lessonsOf(this.learner.path);
    const place = lessons.findIndex(({ id }) => id === lesson.id);
    const following = place < 0 ? undefined : lessons[place + 1];
    if (following && !following.cases) return this.open(following);
    this.show("home");
    this.forgetAside();
  }

  /** Leaves the stage. An unfinished task is kept, cube and all. */
  show(screen: Screen): void {
    const sitting = this.sitting.peek();
    this.#noteOwnCube();
    batch(() => {
      if (sitting && !sitting.outcome) this.#putAside(sitting.lesson, sitting.index, sitting.isOwnCube);
      this.sitting.value = undefined;
      this.screen.value = screen;
      this.#desk.stop();
    });
    const { open } = this.learner.document.content.peek();
    if (open && !open.isAside) this.learner.document.change({ open: { ...open, isAside: true } });
  }

  forgetAside(): void {
    this.aside.value = undefined;
    if (this.learner.document.content.peek().open) this.learner.document.change({ open: undefined });
  }

  #putAside(lesson: Lesson, index: number, isOwnCube?: boolean): void {
    const game = this.#desk.game.peek();
    const isItsCube = game.marks.practice && game.size === lesson.size && !this.#desk.solved.peek();
    this.aside.value = { lesson, index, ...(isItsCube && { cube: game, isOwnCube }) };
  }

  /** The real cube stays as it is while the lessons go on, so its state is kept for the next time. */
  #noteOwnCube(): void {
    if (!this.sitting.peek()?.isOwnCube) return;
    const { position, marks } = this.#desk.game.peek();
    if (!marks.practice) return;
    const ownCube = this.#desk.solved.peek() ? undefined : { state: position, palette: marks.palette };
    this.learner.document.change({ ownCube });
  }

  #exerciseFor(room: Classroom, index: number, cube?: Game): Exercise | Promise<Exercise | undefined> {
    const task = room.lesson.tasks[index];
    if (task.kind === "find") return findExercise(room, task);
    if (task.kind === "heart") return heartExercise(room, task);
    return task.kind === "turn" ? turnExercise(room, task) : solvingExercise(room, task, cube);
  }

  #classroom(lesson: Lesson, firstColour: Face, isOwnCube: boolean): Classroom {
    const { app, learner } = this;
    return {
      app,
      desk: this.#desk,
      learner,
      lesson,
      method: chosenMethod(app, lesson.size, lesson.method),
      firstColour,
      isOwnCube,
      setting: () => settingFor(lesson.size, app.shown.scheme.value, firstColour),
      finish: (outcome) => this.#finish(outcome),
    };
  }

  #activityOf(activity: Activity): Activity {
    return { ...activity, commands: { ...activity.commands, "solve.stop": () => this.show("home") } };
  }

  #check(): void {
    const sitting = this.sitting.peek();
    if (sitting?.outcome) this.#goOnSoon(sitting);
    else if (!this.#isOpening) sitting?.exercise.check?.();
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
    const isFirstSolve = outcome.feat === "unaided" && this.learner.noteSolvedAlone(lesson.size);
    const done = { ...sitting, outcome, isFirstSolve };
    batch(() => {
      this.sitting.value = done;
      // The piece that was found, or put in, stays outlined.
      this.#desk.start(
        this.#activityOf({
          ...(!outcome.feat && { cube, emphasis }),
          ...(isStop(done) && { goOn: () => this.next() }),
        }),
      );
    });
    this.forgetAside();
    this.#noteOwnCube();
    if (index + 1 === lesson.tasks.length && !outcome.wasCarried) this.learner.finish(lesson);
    if (outcome.feat && !outcome.wasCarried) this.app.celebrate();
    this.#goOnSoon(done);
  }

  /** Each further turn puts it off, so that no run of turns is split between two tasks. */
  #goOnSoon(done: Sitting): void {
    clearTimeout(this.#glance);
    if (isStop(done)) return;
    const goOn = (): void => this.app.queue.enqueue(() => this.sitting.peek() === done && this.next());
    this.#glance = setTimeout(goOn, GLANCE_MS);
  }
}
