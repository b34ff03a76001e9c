import { SIZES } from "../../core/cube/state";
import { methodFor } from "../../core/teaching/methods";
import { bigCubePaths } from "./big-cube-paths";
import { type Lesson, type Path, stepLesson } from "./path";
import { smallCubePaths } from "./small-cube-paths";

/** The one list of the course's paths. A new learner is shown the first. */
export const PATHS: readonly Path[] = [...smallCubePaths, ...bigCubePaths];

export function lessonsOf({ chapters }: Path): Lesson[] {
  return chapters.flatMap(({ lessons }) => lessons);
}

/** Every step of every size can be drilled, whether or not a path has it. */
export function lessonWithId(id: string): Lesson | undefined {
  const drills = SIZES.map(methodFor).flatMap((method) =>
    method.steps.map((step) => stepLesson(method, step.id)),
  );
  return [...PATHS.flatMap(lessonsOf), ...drills].find((lesson) => lesson.id === id);
}
