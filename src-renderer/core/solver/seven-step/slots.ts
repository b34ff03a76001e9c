import type { Face } from "../../cube/face";
import { HOME, type Hold, invertHold, turnHold } from "../../cube/hold";
import { invertMoves, type Move } from "../../cube/move";
import { type Part, segmentMoves } from "./solution";

export function facesOf(slot: string): Face[] {
  return [...slot] as Face[];
}

export function holdAfter(rotations: readonly Move[], hold: Hold = HOME): Hold {
  return rotations.reduce(turnHold, hold);
}

/** Where faces come to lie when the whole cube turns the way these moves turn. */
export function carried(faces: readonly Face[], moves: readonly Move[]): Face[] {
  const placeOf = invertHold(holdAfter(moves));
  return faces.map((face) => placeOf[face]);
}

/** The slot in which each of a part's pieces belongs, once `played` of its moves are made. */
export function homeSlotsAfter(part: Part, played: number): Face[][] {
  const hold = segmentMoves(part, "hold");
  const setup = segmentMoves(part, "setup").slice(0, Math.max(0, played - hold.length));
  return part.places.map(({ home }, index) => {
    // The first layer is its own measure, so its slots turn with it.
    const ridesOnTop = part.pieces[index].includes(part.firstColour);
    const topTurns = ridesOnTop ? setup.filter((move) => move.face === "U") : [];
    return carried(home, [...invertMoves(hold.slice(played)), ...topTurns]);
  });
}
