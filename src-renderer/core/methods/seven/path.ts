import { basicsChapter, SLICES_LESSON } from "../../course/basics";
import { type Chapter, type Path, solveChapter, stepChapter } from "../../course/path";
import { verbatim } from "../../language/text";
import type { TeachingMethod } from "../../teaching/method";
import type { Wording } from "../../teaching/words";
import { smallCubesText } from "./words/path";

/** M and E are taught where they are first needed. */
function withSlices(chapter: Chapter): Chapter {
  return chapter.step === "first-edges"
    ? { ...chapter, lessons: [SLICES_LESSON, ...chapter.lessons] }
    : chapter;
}

function pathOf(method: TeachingMethod, introduction: Wording): Path {
  const { size } = method;
  return {
    id: `seven/${size}`,
    title: verbatim(`${size}×${size}`),
    size,
    introduction,
    isWayIn: true,
    chapters: [
      basicsChapter(size),
      ...method.steps.map(({ id }) => withSlices(stepChapter(method, id))),
      solveChapter(method),
    ],
  };
}

export function cubePath(method: TeachingMethod): Path {
  return pathOf(method, smallCubesText.introduction);
}

export function pocketPath(method: TeachingMethod): Path {
  return pathOf(method, smallCubesText.pocketIntroduction);
}
