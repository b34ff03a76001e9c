import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { LAST_PAIR } from "./cfop";
import { isFinished } from "./layers-of";
import { ALL_CORNERS, includes, type Moment, sidesOf, WITH } from "./moments";
import {
  type Candidate,
  type Fit,
  furthest,
  type Goal,
  inTurn,
  SHORTEST_ALGORITHM,
  type Stages,
  turnsBetween,
} from "./stages";

const ROUX_STEPS = ["first-block", "second-block", "cmll", "lse"];
/** A block has a square and a pair, and neither takes fewer turns. */
const SHORTEST_BLOCK = 4;

/** The goals of the steps, with the first block on `side`. The slice between the blocks may lie any way. */
export function rouxGoals(side: Face, bottom: Face): Goal[] {
  const [other, top] = [OPPOSITE[side], OPPOSITE[bottom]];
  const [first, second] = [WITH[side] & ~WITH[top], WITH[other] & ~WITH[top]];
  const spinOf = (moment: Moment): number | undefined => moment.offsetOf(first, side);
  const hasBlocks = (moment: Moment, spin = spinOf(moment)): boolean =>
    spin !== undefined && includes(moment.turned(other, (4 - spin) % 4), second);
  return [
    (moment) => spinOf(moment) !== undefined,
    (moment) => hasBlocks(moment),
    (moment) =>
      hasBlocks(moment) && moment.isRightAfterSpin(WITH[top] & ALL_CORNERS, top, side, spinOf(moment) ?? 0),
    isFinished,
  ];
}

function stagesFor(moments: readonly Moment[], side: Face, firstColour: Face): Stages {
  const ends = inTurn(moments, rouxGoals(side, firstColour));
  // A block that is built on top is finished by turning it down.
  const next = moments.find((moment) => turnsBetween(ends.at(0), moment) > 0);
  if (next?.follows(side) && turnsBetween(next, ends.at(1)) > 0) ends[0] = next;
  return { firstColour, steps: ROUX_STEPS, ends };
}

function fitOf([first, second, corners, solved]: readonly Moment[], cfop: Stages): Fit {
  if (solved && turnsBetween(second, solved) < SHORTEST_ALGORITHM) return "none";
  // CFOP builds both blocks too, but on a cross.
  if (!(turnsBetween(first, cfop.ends.at(0)) > 0 && turnsBetween(first, second) >= SHORTEST_BLOCK))
    return "none";
  const twoLayers = cfop.ends.at(LAST_PAIR);
  if (!corners) return twoLayers || (cfop.ends.length > 0 && !second) ? "possible" : "likely";
  return turnsBetween(corners, twoLayers) > 0 ? "clear" : "possible";
}

/** A 1×2×3 block, the opposite one, the top corners, and the six edges that are left. */
export function asRoux(moments: readonly Moment[], cfop: Stages): Candidate {
  const stages = furthest(
    FACES.flatMap((side) => sidesOf(side).map((bottom) => stagesFor(moments, side, bottom))),
  );
  return { ...stages, fit: fitOf(stages.ends, cfop) };
}
