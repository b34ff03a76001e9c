import type { Face } from "../../cube/face";
import type { State } from "../../cube/state";
import type { StepId } from "../../teaching/solution";
import type { Reconstruction } from "../reconstruction";
import { asCfop } from "./cfop";
import { asLayers } from "./layers";
import { isFinished } from "./layers-of";
import { Moment, momentsOf } from "./moments";
import { isPetrus, isPieceByPiece } from "./other-methods";
import { REDUCTION_STEPS, reductionProgress } from "./reduction";
import { asRoux } from "./roux";
import { asSeven } from "./seven";
import type { Candidate, Fit } from "./stages";
import { asZz } from "./zz";

/** The ways through a 3×3, or through a big cube's last stage. */
export const FINISHES = ["cfop", "layers", "seven", "roux", "zz", "other"] as const;
export type Finish = (typeof FINISHES)[number];
export type SolveMethod = Finish | "reduction";

/** A stored correction may come from a later version, which knows more methods. */
export function finishNamed(id: string | undefined): Finish | undefined {
  return FINISHES.find((finish) => finish === id);
}

/** The one step of a solve whose method is unknown, and of such a 3×3 stage on a big cube. */
export const WHOLE_SOLVE = "whole-solve";
export const THREE_BY_THREE = "3x3-stage";

export interface MethodHints {
  /** The player has said how this solve went. */
  readonly chosen?: Finish;
  /** The player's usual method, which settles a doubtful solve. */
  readonly usual?: Finish;
}

export interface Recognised {
  readonly method: SolveMethod;
  readonly finish: Finish;
  readonly firstColour?: Face;
  readonly steps: readonly StepId[];
  /** When each step was done. An unfinished solve has fewer ends than steps. */
  readonly ends: readonly Moment[];
  readonly moments: readonly Moment[];
}

type Match = readonly [Finish, Candidate | undefined];

/** The most particular first: a ZZ solve is CFOP too in all but its start. */
function readingsOf(moments: readonly Moment[], size: number, { chosen }: MethodHints): Match[] {
  if (size === 2) return [["seven", asSeven(moments)]];
  const cfop = asCfop(moments);
  const other = (isSo: boolean, fit: Fit): Match => ["other", isSo ? { ...cfop, fit } : undefined];
  return [
    other(isPieceByPiece(moments), "clear"),
    ["roux", asRoux(moments, cfop)],
    ["zz", asZz(moments, cfop)],
    ["seven", asSeven(moments, cfop, chosen === "seven")],
    other(isPetrus(moments, cfop), "likely"),
    ["layers", asLayers(moments, cfop)],
    ["cfop", cfop],
  ];
}

function choose(readings: readonly Match[], { chosen, usual }: MethodHints): Match | undefined {
  if (chosen) return readings.find(([finish]) => finish === chosen);
  const fitting = readings.filter(([, candidate]) => candidate && candidate.fit !== "none");
  return (
    fitting.find(([, candidate]) => candidate?.fit === "clear") ??
    fitting.find(([finish]) => finish === usual && finish !== "other") ??
    fitting.find(([, candidate]) => candidate?.fit === "likely")
  );
}

function finishOf(moments: readonly Moment[], size: number, hints: MethodHints, oneStep: StepId): Recognised {
  const [finish = "other", stages] = choose(readingsOf(moments, size, hints), hints) ?? [];
  if (stages && finish !== "other") return { method: finish, finish, ...stages, moments };
  const last = moments.findLast(({ halfway }) => !halfway) ?? moments[0];
  return {
    method: "other",
    finish: "other",
    steps: [oneStep],
    ends: isFinished(last) ? [last] : [],
    moments,
  };
}

export function recognise(
  { size, moves }: Reconstruction,
  positions: readonly State[],
  hints: MethodHints = {},
): Recognised {
  if (size <= 3) return finishOf(momentsOf(positions, moves), size, hints, WHOLE_SOLVE);
  const progress = positions.map(reductionProgress);
  const ends = [1, 2]
    .map((done) => progress.findIndex((reached) => reached >= done))
    .flatMap((end) => (end < 0 ? [] : new Moment(positions[end], end)));
  const last = positions.length - 1;
  const asOneStep = (step: StepId): Recognised =>
    finishOf(momentsOf(positions, moves, last), size, { chosen: "other" }, step);
  if (ends.length === 0 || (ends[0].end === last && isFinished(ends[0]))) return asOneStep(WHOLE_SOLVE);
  const rest = ends[1]
    ? finishOf(momentsOf(positions, moves, ends[1].end), size, hints, THREE_BY_THREE)
    : asOneStep(THREE_BY_THREE);
  return {
    ...rest,
    method: "reduction",
    steps: [...REDUCTION_STEPS, ...rest.steps],
    ends: [...ends, ...rest.ends],
  };
}
