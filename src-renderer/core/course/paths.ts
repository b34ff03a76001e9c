import { SIZES, type Size } from "../cube/state";
import { methodFor } from "../methods";
import { bigCubePaths } from "../methods/reduction/path";
import { smallCubePaths } from "../methods/seven/path";
import { type Lesson, type Path, stepLesson } from "./path";

/** The one list of the course's paths. */
export const PATHS: readonly Path[] = [...smallCubePaths, ...bigCubePaths];

/** The path of that size, or of the nearest below it. */
export function pathFor(size: Size): Path {
  return PATHS.filter((path) => path.size <= size).sort((a, b) => b.size - a.size)[0];
}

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
