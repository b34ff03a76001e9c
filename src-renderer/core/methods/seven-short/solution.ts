/** `seven-short`, as a solution that can be shown like the teacher's. */
import type { Face } from "../../cube/face";
import { type State, sizeOf } from "../../cube/state";
import { faceletsBefore } from "../../teaching/highlights";
import { pieceFacelets } from "../../teaching/rules/sight";
import { movesOf, type Part, type Solution, solvedStep } from "../../teaching/solution";
import { SEVEN_STEPS } from "../seven/steps";
import type { FoundPart } from "./found";
import { solveSevenShort } from "./solve";

function shown(size: number, { places, pieces, merged, ...part }: FoundPart): Part {
  const hold = movesOf(part.segments.filter(({ role }) => role === "hold"));
  const facelets = places.flatMap((faces) => pieceFacelets(size, faces.join("")));
  return {
    ...part,
    colours: pieces.length === 1 ? pieces[0] : [],
    // Merged turns never pass through the position in which the pieces were found.
    pieces: merged ? [] : faceletsBefore(size, hold, facelets),
    targets: [],
    isShortened: true,
  };
}

export function shortSolution(state: State, firstColour?: Face): Solution {
  const found = solveSevenShort(state, firstColour);
  const steps = found.steps.map(({ step, parts }) =>
    solvedStep(
      SEVEN_STEPS[step - 1],
      parts.map((part) => shown(sizeOf(state), part)),
    ),
  );
  return { ...found, steps, moves: movesOf(steps) };
}
