/** Pairs by understanding: five ideas lead from any case to one of the four inserts. */
import { recognise } from "../../cases/recognise";
import { AUFS, pairFacelets } from "../../cases/stages";
import { TRIGGERS } from "../../cases/triggers";
import type { Face } from "../../cube/face";
import { faceletsOf, normalOf } from "../../cube/geometry";
import { invertMoves, type Move } from "../../cube/move";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State } from "../../cube/state";
import { faceletsAfter } from "../../teaching/highlights";
import { movesOf, type Part, type Segment } from "../../teaching/solution";
import { caseSegments, partOf } from "./parts";

export const IDEAS = ["pair.different", "pair.same", "pair.up", "pair.touching", "pair.free"] as const;

const faceOf = (facelet: number): Face => faceletsOf(3)[facelet].face;

/** Whether the piece that carries a facelet lies in all these layers. */
export function liesIn(facelet: number, layers: string): boolean {
  const { cubie } = faceletsOf(3)[facelet];
  return [...layers].every((layer) => normalOf(layer as Face).some((way, axis) => way * cubie[axis] > 0));
}

/** The least turn of the top that brings a piece into these layers. */
function turnTo(facelet: number, layers: string): readonly Move[] {
  return AUFS.find((turn) => liesIn(faceletsAfter(3, turn, [facelet])[0], layers)) ?? [];
}

/** The front right pair, once its corner is above its slot. Both pieces are on top. */
export interface Sight {
  readonly setUp: readonly Move[];
  /** The facelets of the corner's bottom colour and of the edge's front colour, before the set-up. */
  readonly corner: number;
  readonly edge: number;
  /** Where the corner's bottom colour faces, and on which side the edge lies. */
  readonly facing: Face;
  readonly side: Face;
  /** The face whose colour is on the edge's top. */
  readonly edgeTop: "F" | "R";
}

export function sightOf(state: State): Sight {
  const [corner, , , edge, otherSide] = pairFacelets(state);
  const setUp = turnTo(corner, "FR");
  const [facing, ...edgeFaces] = faceletsAfter(3, setUp, [corner, edge, otherSide]).map(faceOf);
  const edgeTop = edgeFaces[0] === "U" ? "F" : "R";
  return { setUp, corner, edge, facing, side: edgeFaces[edgeTop === "F" ? 1 : 0], edgeTop };
}

/** One piece is turned out of the top, the other is fetched, and the first comes back. */
function hiding(
  setUp: readonly Move[],
  hide: string,
  fetch: (made: readonly Move[]) => readonly Move[],
): Segment[] {
  const away = algorithm(hide);
  return [
    { role: "setup", moves: setUp },
    { role: "algorithm", chunk: "hide", moves: away },
    { role: "algorithm", chunk: "fetch", moves: fetch([...setUp, ...away]) },
    { role: "algorithm", chunk: "return", moves: invertMoves(away.slice(-1)) },
  ];
}

function bringing(facelet: number, layers: string): (made: readonly Move[]) => readonly Move[] {
  return (made) => turnTo(faceletsAfter(3, made, [facelet])[0], layers);
}

function hidingCorner({ setUp }: Sight, hand: Face, fetch: ReturnType<typeof bringing>): Segment[] {
  return hiding(setUp, hand === "R" ? "U' R" : "U F'", fetch);
}

function withInsert(id: string, state: State, segments: readonly Segment[]): Part {
  const insert = recognise("f2l", applyMoves(state, movesOf(segments)));
  return partOf(id, [...segments, ...(insert ? caseSegments(insert) : [])]);
}

/** For the front right pair, with both pieces on top and no insert that fits. */
export function ideaPart(state: State): Part {
  const sight = sightOf(state);
  const { corner, edge, facing, side, edgeTop } = sight;
  if (side === "R" || side === "F")
    return partOf(
      "pair.touching",
      hidingCorner(sight, side, () => algorithm("U2")),
    );
  if (facing === "U") {
    const [centre, hide, over] = edgeTop === "F" ? ["R", "R", "BR"] : ["F", "F'", "FL"];
    return withInsert("pair.up", state, hiding(turnTo(edge, centre), hide, bringing(corner, over)));
  }
  const fetch = bringing(edge, facing === "R" ? "L" : "B");
  // The corner's top has the colour of the side that its bottom colour faces.
  return edgeTop === facing
    ? withInsert("pair.same", state, hidingCorner(sight, facing === "R" ? "F" : "R", fetch))
    : withInsert("pair.different", state, hidingCorner(sight, facing, fetch));
}

/** Lifts what is in the front right slot. `partner` is a facelet of the piece that must not drop in. */
export function freeingPart(partner: number): Part {
  const [dropped] = faceletsAfter(3, algorithm(TRIGGERS.push), [partner]);
  const chunk = liesIn(partner, "U") && !liesIn(dropped, "U") ? "pull" : "push";
  return partOf("pair.free", [{ role: "algorithm", chunk, moves: algorithm(TRIGGERS[chunk]) }]);
}
