import { FACES, type Face } from "../../cube/face";
import { LAYERS, lastLayerGoals, solvedPairs } from "./layers-of";
import { ALL_CORNERS, ALL_EDGES, ALL_PIECES, count, includes, type Moment, type Pieces } from "./moments";
import {
  type Candidate,
  type Fit,
  furthest,
  inTurn,
  SHORTEST_ALGORITHM,
  type Stages,
  turnsBetween,
} from "./stages";

const CFOP_STEPS = ["cross", "pair", "pair", "pair", "pair", "oll", "pll"];
/** The place of the last pair among the steps. */
export const LAST_PAIR = 4;

/** A moment at which the cross is whole, though it may be a turn off. */
interface Rest {
  readonly moment: Moment;
  readonly isLinedUp: boolean;
  /** The pieces that went in as pairs, and are still there. */
  readonly paired: Pieces;
}

const pairsAmong = (pieces: Pieces): number =>
  Math.min(count(pieces & ALL_CORNERS), count(pieces & ALL_EDGES));

function restsOf(moments: readonly Moment[], bottom: Face): Rest[] {
  const { cross, corners, middle, pairs } = LAYERS[bottom];
  let paired = 0;
  const whole = moments.filter((moment) => moment.offsetOf(cross, bottom) !== undefined);
  return whole.map((moment) => {
    const offset = moment.offsetOf(cross, bottom) ?? 0;
    const home = (moment.turned(bottom, offset) & corners) | (moment.solved & middle);
    paired &= home;
    pairs.forEach((pair, slot) => {
      // With the cross turned, a corner goes in under another corner's edge: a pseudo-slot.
      const pseudo = (pair & corners) | (pairs[(slot + offset) % 4] & middle);
      for (const pieces of [pair, pseudo]) if (includes(home, pieces)) paired |= pieces;
    });
    return { moment, isLinedUp: offset === 0, paired };
  });
}

/** Lining the cross up belongs to the last pair if it follows within so many turns, and else to the last layer. */
const TURNS_TO_LINE_UP = 2;

function firstLayerEnds(rests: readonly Rest[]): Moment[] {
  const reached = rests.reduce((most, { paired }) => Math.max(most, pairsAmong(paired)), -1);
  const firsts: Rest[] = [];
  // Backwards, so that a pair which was solved by chance and then broken up again ends no step.
  for (let pairs = reached, kept = ALL_PIECES; pairs >= 0; pairs--) {
    const first = rests.find(({ paired }) => pairsAmong(paired & kept) >= pairs) ?? firsts[0];
    firsts.unshift(first);
    kept &= first.paired;
  }
  const ends: Moment[] = [];
  firsts.forEach((first, pairs) => {
    const linedUp = rests
      .slice(rests.indexOf(first))
      .find(({ isLinedUp, paired }) => isLinedUp && (pairs === 0 || includes(paired, first.paired)))?.moment;
    // A cross that is lined up only after its first pair is an x-cross.
    const next = firsts.slice(pairs === 0 ? 2 : pairs).find((later) => later !== first)?.moment;
    const isInTime = next
      ? turnsBetween(linedUp, next) > 0
      : turnsBetween(first.moment, linedUp) <= TURNS_TO_LINE_UP;
    const end = linedUp && isInTime ? linedUp : first.moment;
    ends.push(pairs > 0 && ends[pairs - 1].end > end.end ? ends[pairs - 1] : end);
  });
  return ends;
}

export function cfopStages(moments: readonly Moment[], firstColour: Face): Stages {
  const ends = firstLayerEnds(restsOf(moments, firstColour));
  if (ends.length > LAST_PAIR) ends.push(...inTurn(moments, lastLayerGoals(firstColour), ends[LAST_PAIR]));
  return { firstColour, steps: CFOP_STEPS, ends };
}

const areApart = (ends: readonly Moment[]): boolean =>
  new Set(ends.map(({ end }) => end)).size >= 3 && turnsBetween(ends[0], ends.at(-1)) >= SHORTEST_ALGORITHM;

function fitOf(moments: readonly Moment[], { firstColour, ends }: Stages): Fit {
  const twoLayers = ends.at(LAST_PAIR);
  if (ends.length === 0) return "none";
  // A drill or a last-layer scramble begins with the pairs in place.
  if (!twoLayers || twoLayers === moments[0] || areApart(ends.slice(0, LAST_PAIR + 1))) return "likely";
  // Some leave an edge of the cross for later.
  const besideThreeEdges = [1, 2, 3, 4].map(
    (pairs) => (moment: Moment) =>
      count(moment.solved & LAYERS[firstColour].cross) >= 3 && solvedPairs(moment, firstColour) >= pairs,
  );
  const hasLastLayer = turnsBetween(twoLayers, moments.at(-1)) >= SHORTEST_ALGORITHM;
  if (hasLastLayer && areApart(inTurn(moments, besideThreeEdges))) return "likely";
  return hasLastLayer ? "possible" : "none";
}

/** A cross, the four pairs one after another, and then the last layer. */
export function asCfop(moments: readonly Moment[]): Candidate {
  const stages = furthest(FACES.map((colour) => cfopStages(moments, colour)));
  return { ...stages, fit: fitOf(moments, stages) };
}
