// A reduced cube is a 3×3 whose middle layers are thick.
import { layerMove, type Move } from "../../cube/move";
import { algorithm, formatMoves } from "../../cube/notation";
import type { State } from "../../cube/state";
import type { Card, Diagram } from "../../teaching/card";
import type { Part } from "../../teaching/solution";

const smallFaceletsBySize: (readonly number[])[] = [];

/** For each facelet of a big cube, the 3×3's facelet that it belongs to. */
function smallFacelets(size: number): readonly number[] {
  const third = (index: number): number => Number(index > 0) + Number(index === size - 1);
  smallFaceletsBySize[size] ??= Array.from({ length: 6 * size * size }, (_, at) => {
    const face = Math.floor(at / (size * size));
    return (face * 3 + third(Math.floor(at / size) % size)) * 3 + third(at % size);
  });
  return smallFaceletsBySize[size];
}

export function enlarge(size: number, state: State): State {
  return smallFacelets(size)
    .map((small) => state[small])
    .join("");
}

function enlargeFacelets(size: number, facelets: readonly number[]): number[] {
  return smallFacelets(size).flatMap((small, at) => (facelets.includes(small) ? at : []));
}

function enlargeMove(size: number, { face, first, last, turns }: Move): Move {
  return layerMove(size, face, [1, 2, size][first - 1], [1, size - 1, size][last - 1], turns);
}

/** A 3×3's wide turn takes all the layers but one. The other turns keep their names. */
function enlargeNotation(size: number, notation: string): string {
  return notation.replace(/\S+/g, (name) => {
    const [move] = algorithm(name);
    return move.first === 1 && move.last === 2 ? formatMoves(size, [enlargeMove(size, move)]) : name;
  });
}

export function enlargePart(size: number, part: Part): Part {
  const enlarged = (moves: readonly Move[]): Move[] => moves.map((move) => enlargeMove(size, move));
  return {
    ...part,
    algorithm: enlargeNotation(size, part.algorithm),
    segments: part.segments.map((segment) => ({ ...segment, moves: enlarged(segment.moves) })),
    moves: enlarged(part.moves),
    pieces: enlargeFacelets(size, part.pieces),
    targets: enlargeFacelets(size, part.targets),
  };
}

export function enlargeDiagram(size: number, diagram: Diagram): Diagram {
  const middleOf = (small: number): number => {
    const facelets = enlargeFacelets(size, [small]);
    return facelets[Math.floor(facelets.length / 2)];
  };
  return {
    ...diagram,
    state: enlarge(size, diagram.state),
    marked: enlargeFacelets(size, diagram.marked ?? []),
    ticked: enlargeFacelets(size, diagram.ticked ?? []),
    arrows: diagram.arrows?.map(([from, to]) => [middleOf(from), middleOf(to)]),
  };
}

export function enlargeCard(size: number, card: Card): Card {
  const chunks = card.algorithm?.chunks.map(({ id, moves }) => ({ id, moves: enlargeNotation(size, moves) }));
  return {
    ...card,
    algorithm: card.algorithm && chunks && { ...card.algorithm, chunks },
    picture: enlargeDiagram(size, card.picture),
    otherPictures: card.otherPictures?.map((picture) => enlargeDiagram(size, picture)),
  };
}
