// Methods that Review has no steps for. They are known only so as not to be taken for another.
import { AXIS_OF } from "../../cube/face";
import { LAST_PAIR } from "./cfop";
import { LAYERS, solvedPairs } from "./layers-of";
import { ALL_CORNERS, ALL_EDGES, count, includes, type Moment, type Pieces, sidesOf, WITH } from "./moments";
import { SHORTEST_ALGORITHM, type Stages, turnsBetween } from "./stages";

/** Blindfolded: pieces of one kind are solved while most of the other kind stay where they were memorised. */
export function isPieceByPiece(moments: readonly Moment[]): boolean {
  const [start] = moments;
  const isWorkingOn = (moment: Moment, kind: Pieces, other: Pieces): boolean =>
    count(moment.solved & kind) >= (3 / 4) * count(kind) &&
    count(moment.solved & ~start.solved & kind) >= count(kind) / 2 &&
    count(moment.unmovedSince(start) & ~start.solved & other) > count(other) / 2;
  return moments.some(
    (moment) => isWorkingOn(moment, ALL_EDGES, ALL_CORNERS) || isWorkingOn(moment, ALL_CORNERS, ALL_EDGES),
  );
}

/** Petrus: a 2×2×3 block comes no later than the cross. So it does in an xx-cross, but that is one short plan. */
export function isPetrus(moments: readonly Moment[], { firstColour, ends }: Stages): boolean {
  const { cross, corners, middle, orientedEdges } = LAYERS[firstColour];
  const twoLayers = ends.at(LAST_PAIR);
  const sides = sidesOf(firstColour);
  const firstWith = (pieces: Pieces): Moment | undefined =>
    moments.find(({ solved }) => includes(solved, pieces));
  return sides.some((open) => {
    const pieces = (cross | corners | middle) & ~WITH[open];
    const block = firstWith(pieces);
    if (!block || block === moments[0] || turnsBetween(block, ends.at(0)) < 0) return false;
    const flanks = sides.filter((side) => AXIS_OF[side] !== AXIS_OF[open]);
    const grewFromSmallBlock = flanks.some((flank) => {
      const small = firstWith(pieces & ~WITH[flank]);
      return (
        small && count(small.solved & cross) === 2 && turnsBetween(small, ends.at(0)) > SHORTEST_ALGORITHM
      );
    });
    const orientsEdgesNext = moments.some(
      (moment) =>
        includes(moment.solved, pieces) &&
        solvedPairs(moment, firstColour) === 2 &&
        turnsBetween(moment, twoLayers) > 3 &&
        moment.hasEdgesOriented(AXIS_OF[flanks[0]]),
    );
    return grewFromSmallBlock || (orientsEdgesNext && (!twoLayers || orientedEdges(twoLayers) === 4));
  });
}
