import type { State } from "../../../cube/state";
import { notationOf, segmentsOf } from "../../../teaching/card";
import type { CardId, Part } from "../../../teaching/solution";
import { flipParity, halfOf, type Layers, layerChoices, REPLACE, sliced, TURN_OVER } from "../algorithms";
import { partOf } from "../part";
import { TAUGHT_SETUPS } from "./fetching";
import {
  faceletsAlong,
  isIn,
  isPaired,
  type Line,
  leaderOf,
  linesOf,
  meritOf,
  REVERSED,
  SIDES,
  type Side,
  taking,
  unpairedSides,
} from "./lines";
import { bestFlip, bestPairing, type Choice, SHORT_CUTS_FROM } from "./pairing";
import { LEFT, type Lead, RIGHT, type Setups, shortestSetups, TOP } from "./setups";

/** From the 6×6 up, a technique has a card for each choice of layers. */
export function caseIn({ first, last }: Layers, technique: string): CardId {
  if (last === 2) return technique;
  return `${technique}-${first === 2 ? "both" : "inner"}`;
}

function faceletsWhere(size: number, side: Side, isWanted: (index: number) => boolean): number[] {
  return faceletsAlong(size, side)
    .filter((_, index) => isWanted(index))
    .flat();
}

/** The edge that is being built, and the pieces that are offered to it. A flip builds the left one. */
function rolesOf([left, right, spare]: readonly Side[]): { edge: Side; giver: Side } {
  return spare === undefined ? { edge: left, giver: REVERSED[right] } : { edge: right, giver: left };
}

function slicingPart(size: number, lines: readonly Line[], { sides, layers }: Choice, lead: Lead): Part {
  const isFlip = sides.length === 2;
  const now = rolesOf(sides);
  const placed = rolesOf([LEFT, RIGHT, TOP].slice(0, sides.length));
  const edge = lines[now.edge];
  const leader = leaderOf(edge);
  const slides = (index: number): boolean => isIn(layers, edge, index);
  const joins = (index: number): boolean => slides(index) && lines[now.giver][index] === leader;
  const isOwn = (index: number): boolean =>
    edge[index] === leader || (slides(index) && edge[index] === REVERSED[leader]);
  const technique = isFlip ? "edge-last-two" : "edge-pair";
  const algorithm = sliced(size, layers, isFlip ? TURN_OVER : REPLACE);
  return partOf(size, {
    case: caseIn(layers, edge.some((_, index) => joins(index)) ? technique : `${technique}-out`),
    algorithm: notationOf(algorithm),
    colours: SIDES[leader],
    ...lead,
    technique: segmentsOf(algorithm, size),
    pieces: [...faceletsWhere(size, placed.giver, joins), ...faceletsWhere(size, placed.edge, isOwn)],
    targets: faceletsWhere(size, placed.edge, joins),
  });
}

/** The edge has its own pieces, but some lie the wrong way round. */
function parityPart(size: number, line: Line, lead: Lead): Part {
  const innermost = line[Math.floor((line.length - 1) / 2)];
  const isWrong = (index: number): boolean => line[index] !== innermost;
  const depths = [...line.keys()]
    .map((index) => index + 2)
    .filter((depth) => depth <= halfOf(size).last && isWrong(depth - 2));
  const layers = { first: Math.min(...depths), last: Math.max(...depths) };
  const algorithm = flipParity(size, layers);
  return partOf(size, {
    case: caseIn(layers, "edge-parity"),
    algorithm: notationOf(algorithm),
    colours: SIDES[innermost],
    ...lead,
    technique: segmentsOf(algorithm, size),
    pieces: faceletsWhere(size, TOP, isWrong),
    targets: [],
  });
}

/** What to do next about the edges of a cube whose centres are built; nothing once all are paired. */
export function nextEdgePart(size: number, state: State): Part | undefined {
  const lines = linesOf(size, state);
  const unpaired = unpairedSides(lines);
  const edgesLeft = unpaired.length / 2;
  if (edgesLeft === 0) return undefined;
  const setupsFor = (count: number): Setups =>
    size < SHORT_CUTS_FROM ? TAUGHT_SETUPS : shortestSetups(count);
  const [count, best] = edgesLeft > 2 ? [3, bestPairing] : [2, bestFlip];
  const choice = best(size, setupsFor(count), lines);
  if (choice) return slicingPart(size, lines, choice, setupsFor(count).lead(size, choice.sides));
  const [side] = unpaired.sort((a, b) => setupsFor(1).cost([a]) - setupsFor(1).cost([b]));
  return parityPart(size, lines[side], setupsFor(1).lead(size, [side]));
}

/** Every part that would help with the edges just as they lie, whichever edge the rule would take. */
export function readyEdgeParts(size: number, state: State): Part[] {
  const lines = linesOf(size, state);
  const inPlace: Lead = { hold: [], setup: [] };
  const [{ length: left }, top] = [unpairedSides(lines), lines[TOP]];
  const hasParity = left === 2 ? !isPaired(top) : size === 5 && meritOf(top) === 0;
  if (hasParity) return [parityPart(size, top, inPlace)];
  const helps = ({ sides, layers }: Choice): boolean => {
    const { edge, giver } = rolesOf(sides);
    return meritOf(taking(lines[edge], lines[giver], layers), leaderOf(lines[edge])) > meritOf(lines[edge]);
  };
  return [
    [LEFT, RIGHT, TOP],
    [LEFT, RIGHT],
  ]
    .filter((sides) => !sides.some((side) => isPaired(lines[side])))
    .flatMap((sides) => layerChoices(size).map((layers) => ({ sides, layers })))
    .filter(helps)
    .map((choice) => slicingPart(size, lines, choice, inPlace));
}
