import { h, type JSX } from "preact";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import { stepLesson } from "../../core/course/path";
import type { Size } from "../../core/cube/state";
import type { CommandOf } from "../../shared/commands";
import { StageArea } from "../../ui/stage/stage-area";
import { chosenMethod } from "../tutor";
import { CheatSheet } from "./cheat-sheet";
import { Course } from "./course";
import { LessonBar, LessonPanel } from "./lesson-view";
import { PathView } from "./path-view";

/** The Learn place. */
export function createCourse(app: App): Feature & { readonly course: Course } {
  const { commands, desks, places, settings } = app;
  const course = new Course(app);
  const { learner, sitting, showsSheet } = course;
  const Lesson = (): JSX.Element => h(LessonPanel, { course });

  const choosePath = (size: Size): void => learner.document.change({ size });

  commands.define<CommandOf<"course">>({
    "help.method": () => course.close(),
    "course.sheet"({ size }) {
      choosePath(size);
      course.close();
      showsSheet.value = true;
    },
    "course.practise"({ size, argument }) {
      const method = chosenMethod(app, size, argument?.method);
      const step = method.steps.find(({ id }) => id === argument?.step) ?? method.steps[0];
      choosePath(size);
      return course.open(stepLesson(method, step.id));
    },
  });

  let isFirstVisit = true;
  desks.learn.panel.value = Lesson;
  places.define("learn", {
    View() {
      if (sitting.value) return h(StageArea, {});
      return showsSheet.value
        ? h(CheatSheet, { method: chosenMethod(app, learner.size) })
        : h(PathView, { course });
    },
    Bar: () => h(LessonBar, { course }),
    showsGame: () => sitting.value !== undefined,
    size: () => sitting.value?.lesson.size ?? learner.size,
    chooseSize(size) {
      choosePath(size);
      if (sitting.peek()) course.close();
    },
    // A lesson's own panel has its steps, and must not be replaced.
    commands: { "help.tutor": { run: () => undefined, enabled: () => false } },
    async enter() {
      if (!settings.welcomed.peek()) settings.change({ welcomed: true });
      // A review that is due comes before the task that was left.
      if (isFirstVisit && !learner.review()) await course.reopen();
      isFirstVisit = false;
      // A demonstration that was taken up again has no place beside the path.
      if (!sitting.peek()) desks.learn.stop();
    },
  });
  return { ready: learner.document.ready, course };
}
