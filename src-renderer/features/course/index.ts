import { h, type JSX } from "preact";
import type { App } from "../../app/app";
import type { Call } from "../../app/commands/handler";
import type { Feature } from "../../app/feature-loader";
import { stepLesson } from "../../core/course/path";
import type { Size } from "../../core/cube/state";
import { methodFor } from "../../core/methods";
import type { CommandOf } from "../../shared/commands";
import { StageArea } from "../../ui/stage/stage-area";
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

  /** At the size on show if it has that step, and otherwise at the smallest size above the 2×2 that has. */
  const practise =
    (wanted: number | string) =>
    ({ size }: Call): Promise<void> | undefined => {
      for (const method of [size, 3 as const, 4 as const].map(methodFor)) {
        const step = method.steps.find(({ id, number }) => id === wanted || number === wanted);
        if (!step) continue;
        choosePath(method.size);
        return course.open(stepLesson(method, step.id));
      }
      return undefined;
    };

  commands.define<CommandOf<"course">>({
    "help.method": () => course.close(),
    "course.sheet"({ size }) {
      choosePath(size);
      course.close();
      showsSheet.value = true;
    },
    "practice.centres": practise("centres"),
    "practice.edges": practise("edges"),
    "practice.1": practise(1),
    "practice.2": practise(2),
    "practice.3": practise(3),
    "practice.4": practise(4),
    "practice.5": practise(5),
    "practice.6": practise(6),
    "practice.7": practise(7),
  });

  let isFirstVisit = true;
  desks.learn.panel.value = Lesson;
  places.define("learn", {
    View() {
      if (sitting.value) return h(StageArea, {});
      return showsSheet.value ? h(CheatSheet, { size: learner.size }) : h(PathView, { course });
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
