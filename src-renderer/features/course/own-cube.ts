import { effect, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { enteredGame } from "../../app/game/entered-game";
import { type Lesson, stepLesson } from "../../core/course/path";
import type { Palette } from "../../core/cube/colour";
import { invertMoves } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { newGame, withMarks } from "../../core/game/game";
import { ownCubeText } from "../../shared/i18n/course";
import { chosenMethod, progressOf } from "../tutor";
import type { Course, Sitting } from "./course";
import type { Way } from "./learner";
import { setUpExercise } from "./set-up-task";

type TaskAt = Pick<Sitting, "lesson" | "index">;

/** The ways to take a lesson on a real cube. Call it from the queue. */
export class OwnCube {
  /** The task for which the learner is choosing a way. */
  readonly choosingFor = signal<Sitting | undefined>(undefined);

  constructor(
    private readonly app: App,
    private readonly course: Course,
  ) {}

  /** Leads a solved cube to the one that the task has dealt. */
  async setUp({ lesson, index }: TaskAt): Promise<void> {
    const { app, course } = this;
    const { start, marks } = app.desks.learn.game.peek();
    const solver = app.features.get((await import("../solver")).createSolver);
    const solution = await solver.findShort(start);
    if (!solution) return;
    const cube = newGame(start, [], { practice: marks.practice, palette: marks.palette });
    const begin = (): void => app.queue.enqueue(() => course.open(lesson, index, { cube, isOwnCube: true }));
    await course.open(lesson, index, {
      cube,
      prelude: (room) => setUpExercise(room, cube, invertMoves(solution), begin),
    });
  }

  /** Solve My Cube reads the colours, and hands the cube back. */
  async scan(task?: TaskAt): Promise<void> {
    const { app, course } = this;
    const { editor } = app.features.get((await import("../editor")).createEditor);
    await app.places.open("myCube");
    app.desks.myCube.stop();
    editor.chooseSize(task?.lesson.size ?? course.learner.size);
    editor.errand.value = {
      label: ownCubeText.toLesson,
      take: (state, palette) => this.take(state, palette, task),
    };
    const stopWatching = effect(() => {
      if (app.places.id.value === "myCube") return;
      editor.errand.value = undefined;
      stopWatching();
    });
  }

  /** The task's step on this cube as it is, or the step that the cube has come to if that is a later one. */
  async take(state: State, palette: Palette | undefined, task?: TaskAt): Promise<void> {
    const { app, course } = this;
    await app.places.open("learn");
    course.show("home");
    const game = enteredGame(app, state, palette);
    // Which colour is white depends on the cube on the desk.
    app.desks.learn.begin(game);
    // Someone who has not begun the course takes the way in that their cube is furthest along.
    if (!task && course.learner.isNew && game.size === 3) {
      const doneBy = ({ method }: Way): number => progressOf(app, game, chosenMethod(app, 3, method.id)).done;
      const waysIn = course.learner.ways.filter(({ path }) => path.isWayIn);
      course.learner.choose(waysIn.reduce((best, way) => (doneBy(way) > doneBy(best) ? way : best)));
    }
    const own = task?.lesson.size === game.size ? task : undefined;
    const method = chosenMethod(app, game.size, own?.lesson.method);
    const { firstColour, done } = progressOf(app, game, method);
    const wanted = own?.lesson.tasks[own.index];
    const wantedStep =
      wanted?.kind === "case"
        ? method.cards.find(({ id }) => id === wanted.card)?.step
        : wanted?.kind === "step" && wanted.step;
    const isWhole = wanted?.kind === "solve";
    const place = Math.max(
      done,
      method.steps.findIndex(({ id }) => id === wantedStep),
    );
    const step = method.steps[isWhole ? method.steps.length - 1 : place].id;
    const help = wanted !== undefined && "help" in wanted && wanted.help;
    const lesson: Lesson =
      own && isWhole ? own.lesson : { ...stepLesson(method, step), tasks: [{ kind: "step", step, help }] };
    const cube = withMarks(game, { practice: { method: method.choice.id, step, firstColour } });
    course.learner.document.change({ size: game.size });
    await course.open(lesson, 0, { cube, isOwnCube: true });
  }

  /** With the cube as the last task on it left it. */
  async goOn(task?: TaskAt): Promise<void> {
    const { ownCube } = this.course.learner.document.content.peek();
    if (ownCube) await this.take(ownCube.state, ownCube.palette, task);
  }
}
