/** `seven-short` as a solution that can be shown like the teacher's. */
import type { Face } from "../../cube/face";
import type { State } from "../../cube/state";
import { faceletsBefore } from "../../teaching/highlights";
import { type Part, type Solution, solvedStep } from "../../teaching/solution";
import { framesOf } from "./frames";
import { pieceFacelets } from "./sight";
import { type Part as FoundPart, segmentMoves } from "./solution";
import { solveSevenShort } from "./solve";
import { SEVEN_STEPS } from "./steps";

function shown(part: FoundPart): Part {
  const { size, segments, moves, places, pieces } = part;
  const slots = places.flatMap(({ at }) => pieceFacelets(size, at.join("")));
  return {
    case: part.case,
    algorithm: part.algorithm,
    segments,
    moves,
    colours: pieces.length === 1 ? pieces[0] : [],
    // Merged turns never pass through the position in which the pieces were found.
    pieces: part.merged ? [] : faceletsBefore(size, segmentMoves(part, "hold"), slots),
    targets: [],
    isShortened: true,
  };
}

export function shortSolution(state: State, firstColour?: Face): Solution {
  const found = solveSevenShort(state, { firstColour });
  return {
    firstColour: found.firstColour,
    lastColour: framesOf(state, found.firstColour)[0].letters.D,
    steps: found.steps.map(({ step, parts }) => solvedStep(SEVEN_STEPS[step - 1], parts.map(shown))),
    moves: found.moves,
  };
}
