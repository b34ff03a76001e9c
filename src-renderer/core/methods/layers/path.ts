import { basicsChapter } from "../../course/basics";
import { type Chapter, caseLesson, type Path, solveChapter, stepChapter } from "../../course/path";
import { verbatim } from "../../language/text";
import type { TeachingMethod } from "../../teaching/method";
import { daisyPicture } from "./pictures";
import { layersPathText } from "./words/path";

/** The cross has no algorithm to go by, but two halves. */
function crossChapter(method: TeachingMethod): Chapter {
  const petals = ["daisy.right", "daisy.left", "daisy.under", "daisy.top", "daisy.bottom"];
  return stepChapter(method, "cross", [
    { ...caseLesson(method, "hold.over", ...petals), title: layersPathText.daisy, picture: daisyPicture() },
    caseLesson(method, "daisy.down"),
  ]);
}

export function layersPath(method: TeachingMethod): Path {
  return {
    id: "layers/3",
    title: verbatim("3×3"),
    size: 3,
    introduction: layersPathText.introduction,
    isWayIn: true,
    chapters: [
      basicsChapter(3),
      ...method.steps.map(({ id }) => (id === "cross" ? crossChapter(method) : stepChapter(method, id))),
      solveChapter(method),
    ],
  };
}
