import { lengthOf } from "../../cube/move";
import { text } from "../../language/text";
import type { Method, TeachingMethod } from "../../teaching/method";
import type { Solution } from "../../teaching/solution";
import { sevenSteps } from "../seven";
import { shortSolution } from "./solution";
import { shortCuts, shortCutText } from "./words";

function shortened(size: 2 | 3): TeachingMethod {
  const teacher = sevenSteps(size);
  const length = ({ moves }: Solution): number => lengthOf(size, moves);
  return {
    ...teacher,
    id: "seven-short",
    choice: { id: "seven-short", size },
    words: { ...teacher.words, shortCuts: { ...shortCutText, cases: shortCuts } },
    partsOfStep: undefined,
    solve(state, options = {}) {
      // The two have algorithms of their own, so near the end the teacher is now and then the quicker.
      const [taught, short] = [teacher.solve(state, options), shortSolution(state, options.firstColour)];
      return length(taught) < length(short) ? taught : short;
    },
  };
}

/** The seven steps with look-ahead, in as few moves as they allow. */
export const sevenShort: Method = {
  id: "seven-short",
  name: text("Seven steps, shortened", "精简七步法", "精簡七步法"),
  isShowOnly: true,
  at: shortened,
  paths: () => [],
};
