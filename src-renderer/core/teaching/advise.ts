import { simplify } from "../cube/move";
import { isSolved, type State } from "../cube/state";
import {
  type Assignment,
  type Following,
  LONGEST_WAY_BACK,
  newPlan,
  planBeginningWith,
  slipped,
  standingOn,
} from "./following";
import type { TeachingMethod } from "./method";
import { rewound, type Situation, type UnderWay, underWay } from "./under-way";

/** More turns than this from a solved cube are a scramble, and no slip. */
const LONGEST_SLIP_FROM_SOLVED = 4;

function begunIn(method: TeachingMethod, situation: Situation, assignment: Assignment): UnderWay | undefined {
  if (isSolved(situation.position)) return undefined;
  return underWay(method, situation, assignment) ?? method.techniqueUnderWay?.(situation, assignment);
}

/** Grows with the finished steps, and with a big cube's finished centres, bars and edges. */
function workIn(method: TeachingMethod, position: State, assignment: Assignment): number {
  const { done, firstColour } = method.progress(position, assignment);
  return done + Math.floor(method.headway?.(position, firstColour) ?? 0);
}

/** The rest of the algorithm that is under way, or else a new plan. */
function carryOn(method: TeachingMethod, situation: Situation, assignment: Assignment): Following {
  const { position } = situation;
  const begun = begunIn(method, situation, assignment);
  const plan =
    begun &&
    planBeginningWith(method, begun.start, begun, { ...assignment, firstColour: begun.progress.firstColour });
  return (plan && standingOn(plan, begun.played, position)) ?? newPlan(method, position, assignment);
}

/** How many moves ago the cube was last at its best, if it has come down since and the way back is short. */
export function movesSinceSlip(
  method: TeachingMethod,
  situation: Situation,
  assignment: Assignment,
): number | undefined {
  const { recent } = situation;
  const earlier = recent.map((_, index) => rewound(situation, index + 1));
  const best = Math.max(...earlier.map(({ position }) => workIn(method, position, assignment)));
  if (workIn(method, situation.position, assignment) >= best) return undefined;
  let most = workIn(method, begunIn(method, situation, assignment)?.start ?? situation.position, assignment);
  let lost: number | undefined;
  for (const [index, before] of earlier.entries()) {
    const turns = simplify(recent.slice(-index - 1)).length;
    if (most >= best || turns > LONGEST_WAY_BACK) break;
    if (isSolved(before.position) && turns > LONGEST_SLIP_FROM_SOLVED) return undefined;
    const done = workIn(method, underWay(method, before, assignment)?.start ?? before.position, assignment);
    if (done <= most) continue;
    most = done;
    lost = index + 1;
  }
  return lost;
}

/** Help for a player who has been turning alone: carry on, or go back, or begin the next case. */
export function advise(method: TeachingMethod, situation: Situation, assignment: Assignment): Following {
  const lost = movesSinceSlip(method, situation, assignment);
  if (!lost) return carryOn(method, situation, assignment);
  const before = carryOn(method, rewound(situation, lost), assignment);
  const offer = slipped(method, before, situation.recent.slice(-lost), situation.position, assignment);
  return offer.slip && offer.slip.extraMoves > 0 ? offer : carryOn(method, situation, assignment);
}
