import { invertMoves, type Move } from "../cube/move";
import { sourcesOf } from "../cube/state";
import { movesInRole, type Part } from "./solution";

/** Where the stickers lie now that these moves will bring to `facelets`. */
export function faceletsBefore(size: number, moves: readonly Move[], facelets: readonly number[]): number[] {
  return facelets.map((facelet) => moves.reduceRight((later, move) => sourcesOf(size, move)[later], facelet));
}

export function faceletsAfter(size: number, moves: readonly Move[], facelets: readonly number[]): number[] {
  return faceletsBefore(size, invertMoves(moves), facelets);
}

export interface Highlights {
  readonly pieces: readonly number[];
  readonly targets: readonly number[];
}

/** What to point at once `played` of a part's moves are made. */
export function highlightsOf(size: number, part: Part, played: number): Highlights {
  const leadLeft = movesInRole(part, "hold", "setup").slice(played);
  return {
    pieces: faceletsAfter(size, part.moves.slice(0, played), part.pieces),
    targets: faceletsBefore(size, leadLeft, part.targets),
  };
}
