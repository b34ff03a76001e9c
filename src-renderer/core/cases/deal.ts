/** Random cubes that show a case. They have D's colour underneath, as a scramble leaves them. */

import { fromCubies, parityOf, randomOrientations, SOLVED_CUBIES } from "../cube/cubies";
import type { Face } from "../cube/face";
import { holdWith, regrips } from "../cube/hold";
import { renameLetters } from "../cube/letters";
import { type Random, randomBelow, shuffled } from "../cube/random";
import { applyMoves, type State, solvedState } from "../cube/state";
import type { Case } from "./case";
import { stateBefore } from "./recognise";
import { isDone, STAGES, type StageId } from "./stages";

const TOP = [0, 1, 2, 3];
const UNTURNED = [0, 0, 0, 0];

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)];
}

/** Any cube on which the stage is done, so that what an algorithm leaves behind is no clue to it. */
function stateAfter(stage: StageId, random: Random): State {
  const { size, setUps } = STAGES[stage];
  if (["pll", "pbl", "cll"].includes(stage)) return applyMoves(solvedState(size), pick(random, setUps));
  const { corners, twists, edges, flips } = SOLVED_CUBIES;
  const withTop = (top: readonly number[], all: readonly number[]): number[] => [...top, ...all.slice(4)];
  const bottom = corners.slice(4);
  for (;;) {
    const cubies = {
      corners: [...shuffled(random, TOP), ...(size === 2 ? shuffled(random, bottom) : bottom)],
      edges: withTop(shuffled(random, TOP), edges),
      twists: withTop(["f2l", "eo"].includes(stage) ? randomOrientations(random, 4, 3) : UNTURNED, twists),
      flips: withTop(stage === "f2l" ? randomOrientations(random, 4, 2) : UNTURNED, flips),
    };
    const state = fromCubies(cubies, size);
    if (parityOf(cubies.corners) === parityOf(cubies.edges) && isDone(stage, state)) return state;
  }
}

/** The case from any side, with whatever its algorithm does not look at left to chance. */
export function dealCase(each: Case, random: Random): State {
  return applyMoves(
    stateBefore(each, stateAfter(each.stage, random)),
    pick(random, STAGES[each.stage].setUps),
  );
}

/** The same cube in other colours: this one underneath. White underneath has green in front, as after z2. */
export function withFirstColour(state: State, firstColour: Face): State {
  const letters =
    firstColour === "U" ? holdWith("F", "D") : regrips(3).find(({ hold }) => hold.D === firstColour)?.hold;
  return renameLetters(state, letters ?? {});
}
