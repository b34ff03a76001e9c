import { basicsChapter } from "../../course/basics";
import { type Chapter, caseLesson, type Path, solveChapter, stepChapter, type Task } from "../../course/path";
import { verbatim } from "../../language/text";
import type { TeachingMethod } from "../../teaching/method";
import { pieceFacelets } from "../../teaching/rules/sight";
import { TOP_EDGES } from "../../teaching/rules/signs";
import { daisyCube, daisyPicture } from "./pictures";
import { layersPathText } from "./words/path";

/** The cross has no algorithm to go by, but two halves. */
function crossChapter(method: TeachingMethod): Chapter {
  const petals = ["daisy.right", "daisy.left", "daisy.under", "daisy.top", "daisy.bottom"];
  const daisy = caseLesson(method, "hold.over", ...petals);
  const meetIt: Task = {
    kind: "find",
    say: layersPathText.findPetal,
    praise: layersPathText.petalFound,
    state: daisyCube(),
    wanted: TOP_EDGES.flatMap((slot) => pieceFacelets(3, slot)),
  };
  return stepChapter(method, "cross", [
    { ...daisy, title: layersPathText.daisy, picture: daisyPicture(), tasks: [meetIt, ...daisy.tasks] },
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
