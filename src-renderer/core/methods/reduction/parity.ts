// An even cube has no middle edge pieces, so once reduced it can be a 3×3 that no real one could be.

import { EDGES } from "../../cube/cubies";
import { diagnose } from "../../cube/diagnosis/diagnose";
import { FACES, type Face, OPPOSITE } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { asThreeByThree } from "../../cube/lens";
import { rotation } from "../../cube/move";
import { applyMoves, centreOf, type State, sizeOf } from "../../cube/state";
import { type Algorithm, notationOf, segmentsOf } from "../../teaching/card";
import type { TeachingMethod } from "../../teaching/method";
import { pieceFacelets, shows, sightOf } from "../../teaching/rules/sight";
import { placed, TOP_EDGES } from "../../teaching/rules/signs";
import type { Part, StepId } from "../../teaching/solution";
import { holdPart } from "../seven/holding";
import { flipParity, halfOf, swapParity } from "./algorithms";
import { partOf } from "./part";

export interface Parities {
  readonly flip: boolean;
  readonly swap: boolean;
}

export function paritiesOf(small: State): Parities {
  const faults = diagnose(small).map(({ fault }) => fault);
  return { flip: faults.includes("flipped-edge"), swap: faults.includes("parity") };
}

function lastColourOf(small: State, firstColour: Face): Face {
  const face = FACES.find((each) => centreOf(small, each) === firstColour) ?? "U";
  return centreOf(small, OPPOSITE[face]);
}

/** A 3×3 with these parities put in or taken out, by changing two of the last layer's edges. */
export function toggled(small: State, firstColour: Face, { flip, swap }: Parities): State {
  const last = lastColourOf(small, firstColour);
  const [one, other] = EDGES.map((faces) => slotFacelets(3, faces))
    .filter((facelets) => facelets.some((at) => small[at] === last))
    .map((facelets) => (small[facelets[0]] === last ? facelets : facelets.toReversed()));
  const stickers = [...small];
  const exchange = (a: number, b: number): void => {
    [stickers[a], stickers[b]] = [stickers[b], stickers[a]];
  };
  if (swap) exchange(one[1], other[1]);
  if (flip) exchange(one[0], one[1]);
  return stickers.join("");
}

export interface ParityCase {
  readonly id: string;
  readonly kind: keyof Parities;
  readonly algorithm: (size: number) => Algorithm;
}

export const PARITY_CASES: readonly ParityCase[] = [
  { id: "parity-swap", kind: "swap", algorithm: swapParity },
  {
    id: "parity-flip",
    kind: "flip",
    algorithm: (size) => flipParity(size, halfOf(size)),
  },
];

/** The top edges that the parity shows in: the misplaced ones, or the flipped ones. */
function wrongEdges(state: State, firstColour: Face, kind: keyof Parities): string[] {
  const sight = sightOf(state, firstColour, "D");
  return TOP_EDGES.filter((slot) =>
    kind === "swap" ? !shows(sight, placed(slot)) : sight(slot) !== sight("U"),
  );
}

/** Deals with the parity that belongs to this step, if the cube has it. */
export function parityParts(finish: TeachingMethod, start: State, step: StepId, firstColour: Face): Part[] {
  const size = sizeOf(start);
  const parity = PARITY_CASES.find((each) => finish.parities[each.kind] === step);
  if (!parity || !paritiesOf(asThreeByThree(start))[parity.kind]) return [];
  const turnOver = holdPart(start, firstColour, "D");
  const state = applyMoves(start, turnOver?.moves ?? []);
  const holds = [[], ...[1, 3, 2].map((count) => [rotation(size, "U", count)])].map((hold) => ({
    hold,
    wrong: wrongEdges(applyMoves(state, hold), firstColour, parity.kind),
  }));
  const { hold, wrong } = holds.find((each) => each.wrong.includes("UF")) ?? holds[0];
  const algorithm = parity.algorithm(size);
  const part = partOf(size, {
    case: parity.id,
    algorithm: notationOf(algorithm),
    colours: [],
    hold,
    setup: [],
    technique: segmentsOf(algorithm, size),
    pieces: (parity.kind === "swap" ? wrong : ["UF"]).flatMap((slot) => pieceFacelets(size, slot)),
    targets: [],
  });
  return turnOver ? [turnOver, part] : [part];
}
