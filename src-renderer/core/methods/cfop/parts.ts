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

export function caseSegments({ case: each, setUp }: Found): Segment[] {
  return [{ role: "setup", moves: setUp }, ...segmentsOf(each.algorithm, 3)];
}

function isTopTurn({ face, last }: Move): boolean {
  return face === "U" && last === 1;
}

/** Where a set-up is followed by another turn of the top, a cuber makes the two as one. */
export function fluent(part: Part): Part {
  const segments = [...part.segments];
  for (const [index, { role, moves }] of part.segments.entries()) {
    const next = segments.at(index + 1);
    if (role !== "setup" || !next || !isTopTurn(next.moves[0])) continue;
    const [lead, ...rest] = next.moves;
    const chunk = next.chunk === "hide" ? next.chunk : chunkOf(formatMoves(3, rest)).id;
    segments[index] = { role, chunk: "as-one", moves: simplify([...moves, lead]) };
    segments[index + 1] = { ...next, chunk, moves: rest };
  }
  const { moves, segments: made } = partOf(part.case, segments);
  return { ...part, segments: made, moves };
}

export function casePart(found: Found, ...after: readonly Segment[]): Part {
  return partOf(found.case.name, [...caseSegments(found), ...after], {
    algorithm: notationOf(found.case.algorithm),
  });
}
