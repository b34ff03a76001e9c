import type { Frame } from "../seven/frames";
import {
  countSolved,
  FIRST_CORNERS,
  FIRST_EDGES,
  firstLayersSolved,
  isLinedUp,
  middleEdgesSolved,
  type Position,
} from "../seven/position";
import { type Manoeuvre, play, playInto } from "./manoeuvre";
import { forEachWayOn, type Repertoire } from "./piece-moves";
import { Shortlist } from "./shortlist";

/** A way from a frame's position to `position`. */
export interface Opening {
  readonly frame: Frame;
  readonly position: Position;
  readonly cost: number;
  readonly last: Manoeuvre | undefined;
  readonly before: Opening | undefined;
}

export interface Beam {
  readonly repertoire: Repertoire;
  /** Whether nothing is built yet, so that the first corner may take its free turns. */
  readonly isFresh: boolean;
  /** How many openings go on from each stage: see `stageOf`. */
  readonly widths: readonly number[];
  /** A whole number of turns, never negative. */
  readonly costOf: (manoeuvre: Manoeuvre, previous: Manoeuvre | undefined) => number;
}

/** A opening and one more manoeuvre. Most are never taken, so their positions are not kept. */
interface Offer {
  readonly opening: Opening;
  readonly next: Manoeuvre | undefined;
  readonly cost: number;
}

const LINING_UP = 8;
const FINISHED = 13;

/** A stage for each number of solved pieces, and one between steps 2 and 3 for lining up the centres. */
function stageOf(position: Position): number {
  const solved = firstLayersSolved(position);
  if (solved < LINING_UP) return solved;
  return isLinedUp(position) ? solved + 1 : LINING_UP;
}

/** Roughly the turns saved later by a piece that happens to be solved; a middle edge may not last. */
const MIDDLE_EDGE_WORTH = [0, 0, 0, 0, 0, 1, 1, 2, 6];
const FIRST_EDGE_WORTH = 4;

/** Tells openings of one stage apart by the pieces of later steps that they have yet to solve. */
function handicapOf(position: Position, stage: number): number {
  if (stage > LINING_UP) return 0;
  if (stage < 4) return (4 - countSolved(position, FIRST_EDGES)) * FIRST_EDGE_WORTH;
  return (4 - middleEdgesSolved(position)) * MIDDLE_EDGE_WORTH[stage];
}

function hashOf(position: Position): number {
  let hash = 0;
  for (let piece = 0; piece < position.length; piece++) hash = Math.imul(hash ^ position[piece], 0x01000193);
  return hash >> 1;
}

function extended(before: Opening, last: Manoeuvre, cost: number): Opening {
  return { frame: before.frame, position: play(before.position, last), cost, last, before };
}

/** The openings of a stage, best first, with one opening to each position. */
function* routesOf(offers: Shortlist<Offer>): Generator<Opening> {
  const seen = new Set<number>();
  for (const { opening, next, cost } of offers.items()) {
    const taken = next ? extended(opening, next, cost) : opening;
    const hash = hashOf(taken.position);
    if (seen.has(hash)) continue;
    seen.add(hash);
    yield taken;
  }
}

/**
 * Beam search over the frames and the order of the pieces in steps 1–3. Gives the openings that it
 * finds, cheapest first; there is always one.
 */
export function openingsOf(frames: readonly Frame[], beam: Beam): Iterable<Opening> {
  const { repertoire, costOf } = beam;
  const stages = beam.widths.map((width) => new Shortlist<Offer>(width));
  const scratch = [...frames[0].position];

  const offer = (opening: Opening, next: Manoeuvre | undefined): void => {
    const position = next ? playInto(scratch, opening.position, next) : opening.position;
    const stage = stageOf(position);
    const cost = opening.cost + (next ? costOf(next, opening.last) : 0);
    const rank = cost + handicapOf(position, stage);
    if (stages[stage].admits(rank)) stages[stage].add(rank, { opening, next, cost });
  };

  for (const frame of frames) {
    const opening: Opening = { frame, position: frame.position, cost: 0, last: undefined, before: undefined };
    const rivals = frames.filter((other) => other.colour === frame.colour);
    const corners = Math.max(...rivals.map((rival) => countSolved(rival.position, FIRST_CORNERS)));
    if (corners > 0 && countSolved(frame.position, FIRST_CORNERS) === corners) offer(opening, undefined);
    for (const start of beam.isFresh ? repertoire.starts : []) {
      // Free turns that gained no corner would only puzzle the player.
      if (countSolved(playInto(scratch, frame.position, start), FIRST_CORNERS) > corners)
        offer(opening, start);
    }
  }
  for (const stage of stages.slice(0, FINISHED)) {
    for (const opening of routesOf(stage)) {
      forEachWayOn(repertoire, opening.position, (next, takeOut) =>
        offer(
          takeOut ? extended(opening, takeOut, opening.cost + costOf(takeOut, opening.last)) : opening,
          next,
        ),
      );
    }
  }
  return routesOf(stages[FINISHED]);
}

export function manoeuvresAlong(opening: Opening): Manoeuvre[] {
  return opening.before && opening.last ? [...manoeuvresAlong(opening.before), opening.last] : [];
}
