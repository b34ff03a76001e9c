import type { Face } from "../../../cube/face";
import { HOME, invertHold, regrips, turnHold } from "../../../cube/hold";
import { faceMove, invertMove, type Move, sameMove } from "../../../cube/move";
import type { Segment } from "../../../teaching/solution";
import { SIDES, type Side, sideOf } from "./lines";

/** The turns that are easiest to make and to see come first, and win ties. */
const TURNS = [..."URFLDB"].flatMap((face) =>
  ([1, 3, 2] as const).map((turns) => faceMove(face as Face, turns)),
);

function sidesAfter(move: Move): Side[] {
  const placeOf = invertHold(turnHold(HOME, move));
  return SIDES.map((faces, side) =>
    faces.includes(move.face) ? sideOf(placeOf[faces[0]], placeOf[faces[1]]) : side,
  );
}

const FORWARDS = TURNS.map(sidesAfter);
const BACKWARDS = TURNS.map(invertMove).map(sidesAfter);

/** Where an outer turn takes an edge. */
export function sideAfter(side: Side, move: Move): Side {
  return FORWARDS[TURNS.findIndex((turn) => sameMove(turn, move))][side];
}

export const AFTER_REGRIP = regrips(3).map(({ hold }) => {
  const placeOf = invertHold(hold);
  return SIDES.map(([first, second]) => sideOf(placeOf[first], placeOf[second]));
});

/** What a learner minds a rotation, reckoned in turns. */
export const ROTATION = 0.8;

function keyOf(sides: readonly Side[], moved?: readonly Side[]): number {
  let key = 0;
  for (const side of sides) key = key * SIDES.length + (moved ? moved[side] : side);
  return key;
}

/** How the edges get to their places. */
export interface Lead {
  readonly hold: readonly Move[];
  readonly setup: readonly Segment[];
}

/** A way to bring one edge to the top front, two to the front left and right, or three to all of those. */
export interface Setups {
  /** The turns, and a little for each rotation. */
  cost(sides: readonly Side[]): number;
  lead(size: number, sides: readonly Side[]): Lead;
}

/** The fewest outer turns, after any regrip, that bring some edges to given places. */
class ShortestSetups implements Setups {
  private readonly distances: Int8Array;

  constructor(places: readonly Side[]) {
    this.distances = new Int8Array(SIDES.length ** places.length).fill(-1);
    this.distances[keyOf(places)] = 0;
    const queue = [places];
    for (const sides of queue) {
      for (const moved of BACKWARDS) {
        if (this.distances[keyOf(sides, moved)] >= 0) continue;
        this.distances[keyOf(sides, moved)] = this.distances[keyOf(sides)] + 1;
        queue.push(sides.map((side) => moved[side]));
      }
    }
  }

  cost(sides: readonly Side[]): number {
    return Math.min(...this.costsByRegrip(sides));
  }

  private costsByRegrip(sides: readonly Side[]): number[] {
    return AFTER_REGRIP.map(
      (moved, index) => this.distances[keyOf(sides, moved)] + ROTATION * regrips(3)[index].rotations.length,
    );
  }

  lead(size: number, sides: readonly Side[]): Lead {
    const regrip = this.costsByRegrip(sides).indexOf(this.cost(sides));
    const setup: Move[] = [];
    let now = sides.map((side) => AFTER_REGRIP[regrip][side]);
    for (let left = this.distances[keyOf(now)] - 1; left >= 0; left--) {
      const turn = FORWARDS.findIndex((moved) => this.distances[keyOf(now, moved)] === left);
      setup.push(TURNS[turn]);
      now = now.map((side) => FORWARDS[turn][side]);
    }
    return { hold: regrips(size)[regrip].rotations, setup: [{ role: "setup", moves: setup }] };
  }
}

/** Where the techniques want their edges: both upright ones are read from the top down. */
export const LEFT = sideOf("L", "F");
export const RIGHT = sideOf("F", "R");
export const TOP = sideOf("U", "F");

const PLACES = [[TOP], [LEFT, RIGHT], [LEFT, RIGHT, TOP]];
const made: Setups[] = [];

/** For so many edges. Making them takes some milliseconds. */
export function shortestSetups(count: number): Setups {
  made[count] ??= new ShortestSetups(PLACES[count - 1]);
  return made[count];
}
