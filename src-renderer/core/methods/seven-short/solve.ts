import type { Face } from "../../cube/face";
import { type State, sizeOf } from "../../cube/state";
import { type Frame, framesOf, framesOfAllColours, leadingFrames } from "../seven/frames";
import { manoeuvresAlong, type Opening, openingsOf } from "./first-layers";
import type { Found } from "./found";
import { shortestEnding, waysThroughLastLayer } from "./last-layer";
import type { Manoeuvre } from "./manoeuvre";
import { mergedCost, mergeParts } from "./merge";
import { holdSegment, type Stance, stanceAfter } from "./parts";
import { repertoireOf } from "./piece-moves";
import { obviousSolution, writtenOut } from "./write-out";

// The last top edge decides which middle edges fall into place, so the beams are widest there. Each
// opening through step 3 is another chance of an easy last layer.
const WIDTHS = [1, 100, 800, 1600, 2000, 3500, 5500, 9000, 2500, 50, 600, 2500, 3000, 5000];
const POCKET_WIDTHS = WIDTHS.map((width) => Math.min(width, 800));

/** The shortest first layer, and then the last as it falls. */
function solvePocket(frames: readonly Frame[], isFresh: boolean): Found {
  const costOf = (manoeuvre: Manoeuvre): number => manoeuvre.length;
  const [opening] = openingsOf(frames, {
    repertoire: repertoireOf(2),
    isFresh,
    widths: POCKET_WIDTHS,
    costOf,
  });
  const manoeuvres = manoeuvresAlong(opening);
  let stance = manoeuvres.reduce<Stance>(stanceAfter, opening.frame);
  const rotations = (way: Manoeuvre): number => holdSegment(2, stance, way).moves.length;
  for (;;) {
    const [next] = waysThroughLastLayer(stance.position, 2)
      .filter((way) => way.isTaught)
      .sort((a, b) => a.length - b.length || rotations(a) - rotations(b));
    if (!next) return writtenOut(2, opening.frame, manoeuvres);
    manoeuvres.push(next);
    stance = stanceAfter(stance, next);
  }
}

function totalCost({ position, cost, last }: Opening): number {
  let total = cost;
  let previous = last;
  for (const manoeuvre of shortestEnding(position).manoeuvres) {
    total += mergedCost(manoeuvre, previous);
    previous = manoeuvre;
  }
  return total;
}

/** Of openings that come cheapest first, the one that is shortest with its last layer. */
function shortestOverall(openings: Iterable<Opening>): Opening {
  let best: Opening | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const opening of openings) {
    if (opening.cost >= bestCost) break;
    const cost = totalCost(opening);
    if (cost >= bestCost) continue;
    best = opening;
    bestCost = cost;
  }
  if (!best) throw new Error("The search found no way through the first layers");
  return best;
}

function solveWhole(frames: readonly Frame[], isFresh: boolean): Found {
  const beam = { repertoire: repertoireOf(3), isFresh, widths: WIDTHS, costOf: mergedCost };
  const opening = shortestOverall(openingsOf(frames, beam));
  const found = writtenOut(3, opening.frame, [
    ...manoeuvresAlong(opening),
    ...shortestEnding(opening.position).manoeuvres,
  ]);
  return { ...found, steps: found.steps.map(({ step, parts }) => ({ step, parts: mergeParts(parts) })) };
}

/** The seven steps of a 3×3 or 2×2 in few moves. Without a first colour: the one that is built, or else the easiest. */
export function solveSevenShort(state: State, firstColour?: Face): Found {
  const frames = firstColour ? framesOf(state, firstColour) : framesOfAllColours(state);
  const leaders = leadingFrames(frames);
  const isFresh = leaders[0].stepsDone === 0;
  const solve = sizeOf(state) === 2 ? solvePocket : solveWhole;
  return obviousSolution(state, leaders[0]) ?? solve(isFresh ? frames : leaders, isFresh);
}
