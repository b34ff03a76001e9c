import type { State } from "../../../cube/state";
import { type Algorithm, notationOf, segmentsOf } from "../../../teaching/card";
import type { Part } from "../../../teaching/solution";
import { flipParity, type Layers, REPLACE, sliced, TURN_OVER } from "../algorithms";
import { partOf } from "../part";
import {
  faceletsAlong,
  isIn,
  type Line,
  leaderOf,
  linesOf,
  REVERSED,
  SIDES,
  type Side,
  unpairedSides,
} from "./lines";
import { bestFlip, bestPairing, type Choice } from "./pairing";
import { type EdgeSetups, LEFT, RIGHT, type Setups, TOP } from "./setups";

function faceletsWhere(size: number, side: Side, isWanted: (index: number) => boolean): number[] {
  return faceletsAlong(size, side)
    .filter((_, index) => isWanted(index))
    .flat();
}

/** From the 6×6 up the slice varies, so the card has only what comes between the slices. */
export function edgeAlgorithm(size: number, between: Algorithm): Algorithm {
  return size <= 5 ? sliced(size, { first: 2, last: 2 }, between) : between;
}

function slicingPart(size: number, setups: Setups, lines: readonly Line[], { sides, layers }: Choice): Part {
  const isFlip = sides.length === 2;
  const between = isFlip ? TURN_OVER : REPLACE;
  // A flip builds the left edge, from the right one's upper pieces.
  const [home, giver] = isFlip ? [LEFT, REVERSED[RIGHT]] : [RIGHT, LEFT];
  const edge = lines[sides[isFlip ? 0 : 1]];
  const offered = lines[isFlip ? REVERSED[sides[1]] : sides[0]];
  const leader = leaderOf(edge);
  const slides = (index: number): boolean => isIn(layers, edge, index);
  const joins = (index: number): boolean => slides(index) && offered[index] === leader;
  const isJoining = edge.some((_, index) => joins(index));
  const isOwn = (index: number): boolean =>
    edge[index] === leader || (slides(index) && edge[index] === REVERSED[leader]);
  const joining = isFlip ? "edge-last-two" : "edge-pair";
  return partOf(size, {
    case: isJoining ? joining : `${joining}-out`,
    algorithm: notationOf(edgeAlgorithm(size, between)),
    colours: SIDES[leader],
    ...setups.moves(size, sides),
    technique: segmentsOf(sliced(size, layers, between), size),
    pieces: [...faceletsWhere(size, giver, joins), ...faceletsWhere(size, home, isOwn)],
    targets: faceletsWhere(size, home, joins),
  });
}

/** A 7×7 has a card for each choice of layers. */
export function parityCase({ first, last }: Layers): string {
  if (last === 2) return "edge-parity";
  return first === 2 ? "edge-parity-both" : "edge-parity-inner";
}

/** The last edge has its own pieces, but some lie the wrong way round. */
function parityPart(size: number, setups: Setups, line: Line, side: Side): Part {
  const innermost = line[Math.floor((line.length - 1) / 2)];
  const isWrong = (index: number): boolean => line[index] !== innermost;
  const depths = [...line.keys()]
    .filter((index) => index < line.length / 2 && isWrong(index))
    .map((index) => index + 2);
  const layers = { first: Math.min(...depths), last: Math.max(...depths) };
  const algorithm = flipParity(size, layers);
  return partOf(size, {
    case: parityCase(layers),
    algorithm: notationOf(algorithm),
    colours: SIDES[innermost],
    ...setups.moves(size, [side]),
    technique: segmentsOf(algorithm, size),
    pieces: faceletsWhere(size, TOP, isWrong),
    targets: [],
  });
}

/** What to do next about the edges of a cube whose centres are built; nothing once all are paired. */
export function nextEdgePart(size: number, setups: EdgeSetups, state: State): Part | undefined {
  const lines = linesOf(size, state);
  const unpaired = unpairedSides(lines);
  switch (unpaired.length / 2) {
    case 0:
      return undefined;
    case 1:
      return parityPart(size, setups.one, lines[unpaired[0]], unpaired[0]);
    case 2:
      return slicingPart(size, setups.two, lines, bestFlip(size, setups.two, lines));
    default:
      return slicingPart(size, setups.three, lines, bestPairing(size, setups.three, lines));
  }
}
