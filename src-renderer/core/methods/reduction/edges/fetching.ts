// The set-ups of the 4×4 and the 5×5, turn for turn as their cards teach them.
import type { Face } from "../../../cube/face";
import { regrips } from "../../../cube/hold";
import { faceMove, type Move, simplify } from "../../../cube/move";
import { algorithm } from "../../../cube/notation";
import { notationOf } from "../../../teaching/card";
import { movesOf, type Segment } from "../../../teaching/solution";
import { FLIP_LEFT } from "../algorithms";
import { SIDES, type Side } from "./lines";
import { AFTER_REGRIP, LEFT, type Lead, RIGHT, ROTATION, type Setups, sideAfter, TOP } from "./setups";

/** One edge, followed through the turns that are made to move it. */
class Journey {
  side: Side;
  readonly moves: Move[] = [];

  constructor(side: Side) {
    this.side = side;
  }

  isIn(layer: Face): boolean {
    return SIDES[this.side].includes(layer);
  }

  turn(moves: readonly Move[]): void {
    this.moves.push(...moves);
    this.side = moves.reduce(sideAfter, this.side);
  }

  /** Turns the layer, if the edge is in it, until the edge touches that face. */
  bring(layer: Face, to: Face): void {
    while (this.isIn(layer) && !this.isIn(to)) this.turn([faceMove(layer, 1)]);
  }
}

/** To the front left, by turns that leave the front right alone. */
function fetchPiece(side: Side): Move[] {
  const journey = new Journey(side);
  journey.bring("U", "L");
  journey.bring("D", "L");
  journey.bring("B", "L");
  journey.bring("L", "F");
  if (journey.side !== LEFT) journey.turn(algorithm(notationOf(FLIP_LEFT)));
  return simplify(journey.moves);
}

/** To the top front, by turns that leave both front edges alone. Nothing if it arrives the other way round. */
function fetchSpare(side: Side): Move[] | undefined {
  const journey = new Journey(side);
  journey.bring("D", "B");
  journey.bring("B", "U");
  journey.bring("U", "F");
  return journey.side === TOP ? simplify(journey.moves) : undefined;
}

function leadOf(size: number, sides: readonly Side[]): Lead | undefined {
  const [anchor, place] = sides.length === 1 ? [sides[0], TOP] : [sides[1], RIGHT];
  const regrip = AFTER_REGRIP.findIndex((moved) => moved[anchor] === place);
  const hold = regrips(size)[regrip].rotations;
  if (sides.length === 1) return { hold, setup: [] };
  const [piece, , spare] = sides.map((side) => AFTER_REGRIP[regrip][side]);
  const first: Segment = { role: "setup", chunk: "fetch-piece", moves: fetchPiece(piece) };
  const moves = sides.length === 2 ? [] : fetchSpare(first.moves.reduce(sideAfter, spare));
  return moves && { hold, setup: [first, { role: "setup", chunk: "fetch-spare", moves }] };
}

export const TAUGHT_SETUPS: Setups = {
  cost(sides) {
    const lead = leadOf(3, sides);
    return lead ? movesOf(lead.setup).length + ROTATION * lead.hold.length : Number.POSITIVE_INFINITY;
  },
  lead(size, sides) {
    const lead = leadOf(size, sides);
    if (!lead) throw new RangeError("The spare edge arrives the other way round");
    return lead;
  },
};
