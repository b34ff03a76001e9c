import { chunkOf } from "../../cases/triggers";
import { type Move, simplify } from "../../cube/move";
import { formatMoves } from "../../cube/notation";
import { notationOf, segmentsOf } from "../../teaching/card";
import { type CardId, movesOf, type Part, type Segment } from "../../teaching/solution";
import type { Found } from "./knowledge";

export function partOf(id: CardId, segments: readonly Segment[], more: Partial<Part> = {}): Part {
  const made = segments.filter(({ moves }) => moves.length > 0);
  return {
    case: id,
    algorithm: "",
    segments: made,
    moves: movesOf(made),
    colours: [],
    pieces: [],
    targets: [],
    ...more,
  };
}

export function isTopTurn({ face, last }: Move): boolean {
  return face === "U" && last === 1;
}

/** The set-up and the algorithm. If both turn the top, as anyone would, they are made as one turn. */
export function caseSegments({ case: each, setUp }: Found): Segment[] {
  const [first, ...later] = segmentsOf(each.algorithm, 3);
  const [lead, ...rest] = first.moves;
  if (setUp.length === 0 || !isTopTurn(lead)) return [{ role: "setup", moves: setUp }, first, ...later];
  return [
    { role: "setup", moves: simplify([...setUp, lead]) },
    { role: "algorithm", chunk: chunkOf(formatMoves(3, rest)).id, moves: rest },
    ...later,
  ];
}

export function casePart(found: Found, ...after: readonly Segment[]): Part {
  return partOf(found.case.name, [...caseSegments(found), ...after], {
    algorithm: notationOf(found.case.algorithm),
  });
}
