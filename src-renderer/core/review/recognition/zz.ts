import { AXIS_OF, FACES, type Face, OPPOSITE } from "../../cube/face";
import { centreOf } from "../../cube/state";
import { groupBy } from "../../figures";
import { LAST_PAIR } from "./cfop";
import { LAYERS, lastLayerGoals, solvedPairs } from "./layers-of";
import { includes, type Moment, sidesOf, WITH } from "./moments";
import { type Candidate, type Fit, furthest, type Goal, inTurn, type Stages, turnsBetween } from "./stages";

const ZZ_STEPS = ["eo", "f2l", "oll", "pll"];
/** The share of the first two layers through which the edges stay oriented; some algorithms flip them for a moment. */
const LEAST_SHARE_ORIENTED = 0.75;
/** Two edges are added to a line in no more turns. */
const LINE_TO_CROSS = 4;
/** A cross alone seldom takes more turns, and one that orients every edge seldom as few. */
const LONGEST_PLAIN_CROSS = 7;

export function zzGoals(bottom: Face, front: Face): Goal[] {
  const line = LAYERS[bottom].cross & (WITH[front] | WITH[OPPOSITE[front]]);
  return [
    (moment) => includes(moment.solved, line) && moment.hasEdgesOriented(AXIS_OF[front]),
    LAYERS[bottom].hasTwoLayers,
    ...lastLayerGoals(bottom),
  ];
}

/** The share of these moments at which the edges are oriented, and the cube is not rotated off their axis. */
function shareOriented(moments: readonly Moment[], front: Face): number {
  const oriented = moments.filter((moment) => moment.hasEdgesOriented(AXIS_OF[front]));
  const heldAxisOf = ({ cube }: Moment): number =>
    AXIS_OF[FACES.find((face) => centreOf(cube, face) === front) ?? front];
  return (
    Math.max(...[...groupBy(oriented, heldAxisOf).values()].map(({ length }) => length)) / moments.length
  );
}

/** The cross, if it follows the line at once and the first pair is put in beside it. */
function crossAfter(building: readonly Moment[], bottom: Face): Moment | undefined {
  const hasCross: Goal = (moment) => moment.offsetOf(LAYERS[bottom].cross, bottom) !== undefined;
  const cross = building.find(({ solved }) => includes(solved, LAYERS[bottom].cross));
  const pair = building.find((moment) => solvedPairs(moment, bottom) > 0);
  return turnsBetween(building[0], cross) <= LINE_TO_CROSS && (!pair || hasCross(pair)) ? cross : undefined;
}

function candidateFor(moments: readonly Moment[], bottom: Face, front: Face, cfop: Stages): Candidate {
  const ends = inTurn(moments, zzGoals(bottom, front));
  const [line, twoLayers] = [ends.at(0), ends.at(1)];
  const judged = (fit: Fit): Candidate => ({ firstColour: bottom, steps: ZZ_STEPS, ends, fit });
  // Petrus and Roux orient the edges too, but after building blocks.
  if (!line || solvedPairs(line, bottom) > 1) return judged("none");
  // So do the last turns of any solve.
  const isLate = twoLayers && turnsBetween(line, twoLayers) <= line.turns;
  if (isLate || turnsBetween(cfop.ends.at(LAST_PAIR), twoLayers) > 0) return judged("none");
  const building = moments
    .slice(moments.indexOf(line), twoLayers && moments.indexOf(twoLayers) + 1)
    .filter((moment) => moment === line || !moment.halfway);
  const cross = crossAfter(building, bottom);
  ends[0] = cross ?? line;
  // One cross in 64 leaves the edges oriented by luck, and more do so once a pair is begun.
  const isByLuck = solvedPairs(line, bottom) > 0 || turnsBetween(cfop.ends.at(0), line) > 0;
  const share = shareOriented(building, front);
  if (isByLuck || share < LEAST_SHARE_ORIENTED) return judged("possible");
  if (!cross) return judged("clear");
  return judged(cross.turns > LONGEST_PLAIN_CROSS ? "likely" : "possible");
}

/** Every edge oriented with two or four of the cross, two layers that keep them so, and the last layer. */
export function asZz(moments: readonly Moment[], cfop: Stages): Candidate {
  const candidates = FACES.flatMap((bottom) =>
    sidesOf(bottom)
      .filter((front) => "URF".includes(front))
      .map((front) => candidateFor(moments, bottom, front, cfop)),
  );
  const fitting = candidates.filter(({ fit }) => fit !== "none");
  return furthest(fitting.length > 0 ? fitting : candidates);
}
