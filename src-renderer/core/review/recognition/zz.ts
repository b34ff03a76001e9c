import { AXIS_OF, FACES, type Face, OPPOSITE } from "../../cube/face";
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

function candidateFor(moments: readonly Moment[], bottom: Face, front: Face, cfop: Stages): Candidate {
  const ends = inTurn(moments, zzGoals(bottom, front));
  const [line, twoLayers] = [ends.at(0), ends.at(1)];
  const judged = (fit: Fit): Candidate => ({ firstColour: bottom, steps: ZZ_STEPS, ends, fit });
  // Petrus and Roux orient the edges too, but after building blocks.
  if (!line || solvedPairs(line, bottom) > 1) return judged("none");
  if (turnsBetween(cfop.ends.at(LAST_PAIR), twoLayers) > 0) return judged("none");
  const building = moments.slice(moments.indexOf(line), twoLayers && moments.indexOf(twoLayers) + 1);
  const whole = building.filter(({ halfway }) => !halfway);
  const oriented = whole.filter((moment) => moment.hasEdgesOriented(AXIS_OF[front]));
  const cross = building.find(({ solved }) => includes(solved, LAYERS[bottom].cross));
  const isCrossFirst = cross !== undefined && turnsBetween(line, cross) <= LINE_TO_CROSS;
  if (isCrossFirst) ends[0] = cross;
  // The last turns of a computer's solution keep the edges oriented, and take no longer than its first.
  if (twoLayers && turnsBetween(line, twoLayers) <= line.turns) return judged("none");
  if (oriented.length < LEAST_SHARE_ORIENTED * whole.length) return judged("possible");
  if (!isCrossFirst) return judged("clear");
  // One cross in 64 leaves the edges oriented by luck.
  return judged(cross.turns > LONGEST_PLAIN_CROSS && oriented.length === whole.length ? "likely" : "possible");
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
