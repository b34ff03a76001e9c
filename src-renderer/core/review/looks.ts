// An OLL or a PLL as the algorithms that were made for it: the first two layers are whole between them.
import { type Case, movesOfCase } from "../cases/case";
import { caseOn } from "../cases/recognise";
import { FACES, type Face, OPPOSITE } from "../cube/face";
import { countTurns, invertMoves, type Move } from "../cube/move";
import { applyMoves, centreOf } from "../cube/state";
import { LAYERS } from "./recognition/layers-of";
import type { Moment } from "./recognition/moments";
import { SHORTEST_ALGORITHM } from "./recognition/stages";

export type LastLayerStep = "oll" | "pll";

/** An algorithm after which the step was still not done. */
export interface ExtraLook {
  /** How many moves had been made by then. */
  readonly at: number;
  /** The case that it left, and the case that it is the algorithm for. */
  readonly left: string;
  readonly madeFor?: string;
  /** It is no first look of two, or brought the step no nearer. */
  readonly isWrong: boolean;
}

/** What those who take two looks, or three, begin with. */
const FIRST_LOOKS = new Set([
  ...[2, 26, 27, 43, 44, 45, 48, 51].map((number) => `OLL ${number}`),
  ...["T", "Y", "Aa", "Ab", "E", "Ja", "Jb", "Ua", "Ub"].map((letters) => `PLL ${letters}`),
]);

/** The cases by how far along the way of several looks they lie. */
const PLL_ORDER = [/ (?:Y|V|N.|E)$/, / (?:T|F|[JRG].)$/, / A.$/, / [HZ]$/, / U.$/];

function headway(step: LastLayerStep, { name, group }: Case, { cube }: Moment, bottom: Face): number {
  if (step === "pll") return PLL_ORDER.findIndex((names) => names.test(name));
  if (group === "cross") return FIRST_LOOKS.has(name) ? 4 : 3;
  return ["EO Dot", "EO L", "EO Line"].indexOf(caseOn("eo", cube, bottom)?.name ?? "");
}

/** The case that moves solve, where they end with the cube held as at this moment. */
function caseSolvedBy(
  step: LastLayerStep,
  moves: readonly Move[],
  { cube }: Moment,
  bottom: Face,
): Case | undefined {
  const solved = FACES.map((face) => centreOf(cube, face).repeat(9)).join("");
  return caseOn(step, applyMoves(solved, invertMoves(moves)), bottom);
}

/** The first turn after a moment that is not of the top: those before it are made while looking. */
export function firstOfAlgorithm(
  moments: readonly Moment[],
  since: Moment,
  bottom: Face,
): Moment | undefined {
  return moments.find((moment) => moment.turns > since.turns && !moment.follows(OPPOSITE[bottom]));
}

export interface LastLayerWork {
  readonly step: LastLayerStep;
  readonly case: Case;
  readonly bottom: Face;
  /** The whole solve's. */
  readonly moves: readonly Move[];
  /** From the step's start to its end. */
  readonly moments: readonly Moment[];
  /** Whether the player stopped between two moments. Without times, never. */
  stoppedBetween(from: Moment, to: Moment): boolean;
}

/** A player's own algorithm may be longer than the usual one by so many turns. */
const LEEWAY = 5;

export function extraLooks({
  step,
  case: first,
  bottom,
  moves,
  moments,
  stoppedBetween,
}: LastLayerWork): ExtraLook[] {
  const begun = firstOfAlgorithm(moments, moments[0], bottom);
  if (!begun) return [];
  const surplus =
    countTurns(3, moves.slice(begun.end - 1, moments[moments.length - 1].end)) -
    countTurns(3, movesOfCase(first));
  const looks: ExtraLook[] = [];
  let last = { moment: moments[0], case: first, begun };
  for (const moment of moments) {
    if (moment.turns - last.begun.turns + 1 < SHORTEST_ALGORITHM || !LAYERS[bottom].hasTwoLayers(moment))
      continue;
    const left = caseOn(step, moment.cube, bottom);
    const next = firstOfAlgorithm(moments, moment, bottom);
    if (!left || !next) continue;
    // Many an OLL is two short algorithms made as one; no PLL is.
    const hasStopped = stoppedBetween(moment, next);
    const isSecondLook = left.group === "cross" && last.case.group !== "cross";
    if (step === "oll" && !(isSecondLook ? hasStopped || surplus !== 0 : surplus > (hasStopped ? 1 : LEEWAY)))
      continue;
    const madeFor = caseSolvedBy(step, moves.slice(last.moment.end, moment.end), moment, bottom)?.name;
    const isNearer = headway(step, left, moment, bottom) > headway(step, last.case, last.moment, bottom);
    looks.push({
      at: moment.end,
      left: left.name,
      madeFor,
      isWrong: !isNearer || (madeFor !== undefined && !FIRST_LOOKS.has(madeFor)),
    });
    last = { moment, case: left, begun: next };
  }
  return looks;
}
