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
  ...[2, 3, 4, 26, 27, 43, 44, 45, 48, 51].map((number) => `OLL ${number}`),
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

interface Rest {
  readonly before: Case;
  readonly left: Case;
  readonly isWrong: boolean;
  /** The turns from that case to the step's end, beyond those of its usual algorithm. */
  readonly surplus: number;
  readonly hasStopped: boolean;
}

/** Unlike a PLL, many an OLL is two short algorithms made as one. So a look takes a stop, or too many turns. */
function isOllLook({ before, left, isWrong, surplus, hasStopped }: Rest): boolean {
  const hasMadeCross = !isWrong && left.group === "cross" && before.group !== "cross";
  if (hasMadeCross) return hasStopped || surplus !== 0;
  if (hasStopped) return surplus > 1;
  return surplus > LEEWAY && (isWrong || left.group === "cross");
}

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
  const looks: ExtraLook[] = [];
  let last = { moment: moments[0], case: first, begun };
  for (const moment of moments) {
    if (moment.turns - last.begun.turns + 1 < SHORTEST_ALGORITHM || !LAYERS[bottom].hasTwoLayers(moment))
      continue;
    const left = caseOn(step, moment.cube, bottom);
    const next = firstOfAlgorithm(moments, moment, bottom);
    if (!left || !next) continue;
    const madeFor = caseSolvedBy(step, moves.slice(last.moment.end, moment.end), moment, bottom)?.name;
    const isNearer = headway(step, left, moment, bottom) > headway(step, last.case, last.moment, bottom);
    const isWrong = !isNearer || (madeFor !== undefined && !FIRST_LOOKS.has(madeFor));
    const made = countTurns(3, moves.slice(last.begun.end - 1, moments[moments.length - 1].end));
    const surplus = made - countTurns(3, movesOfCase(last.case));
    const rest = { before: last.case, left, isWrong, surplus, hasStopped: stoppedBetween(moment, next) };
    if (step === "oll" && !isOllLook(rest)) continue;
    looks.push({ at: moment.end, left: left.name, madeFor, isWrong });
    last = { moment, case: left, begun: next };
  }
  return looks;
}
