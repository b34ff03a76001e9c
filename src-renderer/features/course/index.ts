import { h, type JSX } from "preact";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import { stepLesson } from "../../core/course/path";
import type { Size } from "../../core/cube/state";
import type { CommandOf } from "../../shared/commands";
import { StageArea } from "../../ui/stage/stage-area";
import { createTrainer } from "../trainer";
import { chosenMethod } from "../tutor";
import { CheatSheet } from "./cheat-sheet";
import { Course, isStop, type Screen } from "./course";
import { HomeView } from "./home-view";
import { LessonBar, LessonPanel } from "./lesson-view";
import { OwnCube } from "./own-cube";
import { PathView } from "./path-view";

/** The Learn place. */
export function createCourse(app: App): Feature & { readonly course: Course; readonly ownCube: OwnCube } {
  const { commands, desks, places, queue, settings } = app;
  const course = new Course(app);
  const ownCube = new OwnCube(app, course);
  const { learner, screen, sitting } = course;
  /** The cheat sheet was opened from a task, and leads back to it. */
  let isSheetOverTask = false;

  const training = app.features.get(createTrainer);
  const { trainer, screen: trainerScreen } = training;
  const show = (wanted: Screen): void => {
    trainer.close();
    course.show(wanted);
  };
  const choosePath = (size: Size): void => learner.document.change({ size });

  commands.define<CommandOf<"course">>({
    "help.method": () => show("home"),
    "course.paths": () => show("paths"),
    "course.sheet"({ size }) {
      isSheetOverTask = sitting.peek() !== undefined;
      choosePath(size);
      show("sheet");
    },
    "course.practise"({ size: shownSize, argument }) {
      const size = argument?.size ?? shownSize;
      const method = chosenMethod(app, size, argument?.method);
      const step = method.steps.find(({ id }) => id === argument?.step) ?? method.steps[0];
      choosePath(size);
      return course.open(stepLesson(method, step.id));
    },
  });

  const leaveSheet = (): void =>
    queue.enqueue(() => (isSheetOverTask && course.goOn()) || course.show("home"));

  function View(): JSX.Element {
    if (trainerScreen.value) return h(trainerScreen.value.View, {});
    if (sitting.value) return h(StageArea, {});
    if (screen.value === "sheet") return h(CheatSheet, { learner, onBack: leaveSheet });
    return screen.value === "paths" ? h(PathView, { course }) : h(HomeView, { course, ownCube });
  }

  let isFirstVisit = true;
  desks.learn.panel.value = () => h(LessonPanel, { course, ownCube });
  places.define("learn", {
    View,
    Bar: () =>
      trainerScreen.value?.Bar ? h(trainerScreen.value.Bar, {}) : h(LessonBar, { course, ownCube }),
    showsGame: () => trainerScreen.value?.showsGame() ?? sitting.value !== undefined,
    isWatched: () => trainer.drill.value !== undefined,
    size: () => (trainerScreen.value ? undefined : (sitting.value?.lesson.size ?? learner.size)),
    chooseSize(size) {
      choosePath(size);
      if (sitting.peek()) course.show("home");
    },
    onKey(key) {
      const trainersKeys = trainerScreen.peek()?.onKey;
      if (trainersKeys) return trainersKeys(key);
      const { chord } = key;
      const now = sitting.peek();
      if (chord === "Enter" && now?.outcome && !isStop(now))
        queue.enqueue(() => sitting.peek() === now && course.next());
      else if (chord !== "Escape" || now || screen.peek() === "home" || app.sheet.peek()) return false;
      else if (screen.peek() === "sheet") leaveSheet();
      else commands.run("help.method");
      return true;
    },
    get commands() {
      // A lesson's own panel has its steps, and must not be replaced.
      return {
        "help.tutor": { run: () => undefined, enabled: () => false },
        ...trainerScreen.value?.commands,
      };
    },
    async enter() {
      if (!settings.welcomed.peek()) settings.change({ welcomed: true });
      if (isFirstVisit) await course.recall();
      isFirstVisit = false;
      // A demonstration that was taken up again has no place beside the path.
      if (!sitting.peek() && !trainer.drill.peek()) desks.learn.stop();
    },
  });
  return { ready: Promise.all([learner.document.ready, training.ready]), course, ownCube };
}
