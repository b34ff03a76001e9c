import { SIZES } from "../cube/state";
import { METHODS, methodFor } from "../methods";
import { bigCubePaths } from "../methods/reduction/path";
import type { MethodChoice } from "../teaching/method";
import type { Lesson, Path } from "./path";
import { stepLesson } from "./path";

const pathsByMethod = new Map<string, readonly Path[]>();

/** The course of someone who has chosen this method: its paths, the other methods', and the big cubes'. */
export function pathsFor(method: string): readonly Path[] {
  const chosenFirst = METHODS.toSorted((a, b) => Number(b.id === method) - Number(a.id === method));
  const paths = pathsByMethod.get(method) ?? [
    ...chosenFirst.flatMap((each) => each.paths()),
    ...bigCubePaths((size) => methodFor({ id: method, size })),
  ];
  pathsByMethod.set(method, paths);
  return paths;
}

/** The path of that size, or of the nearest below it. */
export function pathFor({ id, size }: MethodChoice): Path {
  return pathsFor(id)
    .filter((path) => path.size <= size)
    .sort((a, b) => b.size - a.size)[0];
}

export function lessonsOf({ chapters }: Path): Lesson[] {
  return chapters.flatMap(({ lessons }) => lessons);
}

/** Every step of every size can be drilled, whether or not a path has it. */
export function lessonWithId(method: string, id: string): Lesson | undefined {
  const drills = SIZES.map((size) => methodFor({ id: method, size })).flatMap((taught) =>
    taught.steps.map((step) => stepLesson(taught, step.id)),
  );
  return [...pathsFor(method).flatMap(lessonsOf), ...drills].find((lesson) => lesson.id === id);
}
