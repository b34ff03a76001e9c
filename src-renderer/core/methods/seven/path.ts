import {
  holdingLesson,
  PIECES_LESSON,
  POCKET_PIECES_LESSON,
  SLICES_LESSON,
  turningLesson,
} from "../../course/basics";
import { type Chapter, type Lesson, type Path, solveChapter, stepChapter } from "../../course/path";
import { verbatim } from "../../language/text";
import type { Wording } from "../../teaching/words";
import { methodFor } from "..";
import { sevenStepWords } from "./words";
import { smallCubesText } from "./words/path";

/** M and E are taught where they are first needed. */
function withSlices(chapter: Chapter): Chapter {
  return chapter.step === "first-edges"
    ? { ...chapter, lessons: [SLICES_LESSON, ...chapter.lessons] }
    : chapter;
}

function pathOf(size: 2 | 3, introduction: Wording, pieces: Lesson): Path {
  const method = methodFor(size);
  return {
    id: `${size}x${size}`,
    title: verbatim(`${size}×${size}`),
    size,
    introduction,
    chapters: [
      { title: smallCubesText.basics, lessons: [pieces, turningLesson(size), holdingLesson(size)] },
      ...method.steps.map(({ id }) => withSlices(stepChapter(method, sevenStepWords, id))),
      solveChapter(method),
    ],
  };
}

export const smallCubePaths: readonly Path[] = [
  pathOf(3, smallCubesText.introduction, PIECES_LESSON),
  pathOf(2, smallCubesText.pocketIntroduction, POCKET_PIECES_LESSON),
];
