import type { Case } from "../cases/case";
import { caseOn, pairCaseOn } from "../cases/recognise";
import type { Face } from "../cube/face";
import { countTurns, isRotation } from "../cube/move";
import { isSolved, type State } from "../cube/state";
import type { StepId } from "../teaching/solution";
import { cmllCase, cmllName } from "./cmll";
import { type ExtraLook, extraLooks, firstOfAlgorithm } from "./looks";
import { type Pace, type Pause, paceOf } from "./pace";
import { LAYERS } from "./recognition/layers-of";
import { includes, type Moment, sidesOf, WITH } from "./recognition/moments";
import {
  type Finish,
  type MethodHints,
  type Recognised,
  recognise,
  type SolveMethod,
} from "./recognition/recognise";
import { positionsOf, type Reconstruction } from "./reconstruction";
import { wastedMoves } from "./waste";

/** A step of a solve: the moves from `from` up to, but without, `to`. */
export interface Split {
  readonly step: StepId;
  readonly from: number;
  readonly to: number;
  /** The cube as the step found it. Where a half turn ends one step and begins the next, that is in its middle. */
  readonly start: State;
  readonly isDone: boolean;
  /** See `countTurns`. */
  readonly turns: number;
  /** Those of inspection aside. */
  readonly rotations: number;
  /** From the last turn of the step before. 0 in a solve without times. */
  readonly ms: number;
  /** The part of that before its first turn, not counting turns of the top to look. The rest is execution. */
  readonly recognitionMs: number;
  /** "OLL 27", "PLL T", "F2L 5" or "CMLL Sune". A pair with a piece in another slot has no name. */
  readonly case?: string;
  /** A pair's two side colours. */
  readonly slot?: string;
  readonly extraLooks: readonly ExtraLook[];
  /** The places of the moves that achieved nothing. */
  readonly wasted: readonly number[];
}

export interface Review {
  readonly method: SolveMethod;
  /** On a big cube, the method of the 3×3 stage. */
  readonly finish: Finish;
  readonly firstColour?: Face;
  /** They cover every move. An unfinished solve's end with the step that it was given up in. */
  readonly splits: readonly Split[];
  readonly isSolved: boolean;
  /** A half turn whose quarters fall in two steps counts in both, but once here. */
  readonly turns: number;
  /** The usual time from one turn to the next. */
  readonly turnMs: number;
  readonly pauses: readonly Pause[];
}

function slotFilled(start: Moment, end: Moment, bottom: Face): string | undefined {
  const pair = LAYERS[bottom].pairs.find(
    (each) => includes(end.solved, each) && !includes(start.solved, each),
  );
  return pair
    ? sidesOf(bottom)
        .filter((side) => includes(WITH[side], pair))
        .join("")
    : undefined;
}

function caseOf(step: StepId, { cube, solved }: Moment, bottom: Face, slot?: string): Case | undefined {
  if (step === "oll" || step === "pll") return caseOn(step, cube, bottom);
  return slot && includes(solved, LAYERS[bottom].cross) ? pairCaseOn(cube, bottom, slot) : undefined;
}

/** A step with what the whole solve is known to be. */
interface Work {
  readonly solve: Reconstruction;
  readonly recognised: Recognised;
  readonly pace: Pace;
  readonly index: number;
  readonly from: number;
  readonly to: number;
}

const timeAfter = ({ times }: Reconstruction, moves: number): number => times?.[moves - 1] ?? 0;

/** The step's moments, its start first. A big cube has none before it is reduced. */
function momentsIn({ recognised: { moments, ends }, index, from, to }: Work): Moment[] {
  const start = ends[index - 1] ?? moments[0];
  return from < moments[0].end ? [] : [start, ...moments.filter(({ end }) => end > from && end <= to)];
}

function caseIn(work: Work, own: readonly Moment[]): Pick<Split, "slot" | "case" | "extraLooks"> {
  const { solve, recognised, pace, index } = work;
  const { firstColour: bottom } = recognised;
  const [step, end] = [recognised.steps[index], recognised.ends.at(index)];
  if (!bottom || own.length < 2) return { extraLooks: [] };
  const corners = step === "cmll" && cmllCase(own[0].cube, bottom);
  if (corners) return { case: cmllName(corners), extraLooks: [] };
  const slot = step === "pair" && end ? slotFilled(own[0], end, bottom) : undefined;
  const found = caseOf(step, own[0], bottom, slot);
  // A big cube's parity is one more algorithm, and no fault.
  if (!found || solve.size > 3 || (step !== "oll" && step !== "pll"))
    return { slot, case: found?.name, extraLooks: [] };
  const stoppedBetween = (from: Moment, to: Moment): boolean =>
    pace.isStop(timeAfter(solve, to.end) - timeAfter(solve, from.end));
  const { moves } = solve;
  return {
    case: found.name,
    extraLooks: extraLooks({ step, case: found, bottom, moves, moments: own, stoppedBetween }),
  };
}

function recognitionIn({ solve, recognised, from, to }: Work, own: readonly Moment[]): number {
  const { firstColour, finish, moments } = recognised;
  // Roux's top is not that of the centres, and in a first step any face is turned to build.
  const looksByTurningTop = firstColour && finish !== "roux" && solve.size > 2 && from > moments[0].end;
  const begun = looksByTurningTop ? firstOfAlgorithm(own, own[0], firstColour)?.end : undefined;
  const firstTurn = solve.moves.slice(from, to).findIndex((move) => !isRotation(solve.size, move));
  return timeAfter(solve, begun ?? from + firstTurn + 1) - timeAfter(solve, from);
}

function splitOf(work: Work, scrambled: State): Split {
  const { solve, recognised, pace, index, from, to } = work;
  const { size } = solve;
  const moves = solve.moves.slice(from, to);
  const inspection = solve.moves.findIndex((move) => !isRotation(size, move));
  const own = momentsIn(work);
  const found = caseIn(work, own);
  const looks = [...found.extraLooks.map(({ at }) => at), ...pace.pauses.map(({ before }) => before)];
  const inside = looks.filter((look) => look > from && look < to).map((look) => look - from);
  return {
    step: recognised.steps[index],
    from,
    to,
    start: recognised.ends[index - 1]?.state ?? scrambled,
    isDone: index < recognised.ends.length,
    turns: countTurns(size, moves),
    rotations: moves.filter((move, offset) => isRotation(size, move) && from + offset > inspection).length,
    ms: timeAfter(solve, to) - timeAfter(solve, from),
    recognitionMs: recognitionIn(work, own),
    ...found,
    wasted: wastedMoves(size, moves, inside).map((offset) => from + offset),
  };
}

export function reviewOf(solve: Reconstruction, hints?: MethodHints): Review {
  const { size, moves } = solve;
  const positions = positionsOf(solve);
  const recognised = recognise(solve, positions, hints);
  const { method, finish, firstColour, steps, ends } = recognised;
  const pace = paceOf(solve);
  const lastTurn = moves.findLastIndex((move) => !isRotation(size, move));
  const isGivenUpWithin = lastTurn >= (ends.at(-1)?.end ?? -1);
  const reached = steps.slice(0, ends.length + Number(isGivenUpWithin));
  const splits = reached.map((_, index) => {
    const [from, to] = [
      ends[index - 1]?.end ?? 0,
      index === reached.length - 1 ? moves.length : ends[index].end,
    ];
    return splitOf({ solve, recognised, pace, index, from, to }, positions[0]);
  });
  const { turnMs, pauses } = pace;
  return {
    method,
    finish,
    firstColour,
    splits,
    isSolved: isSolved(positions[moves.length]),
    turns: countTurns(size, moves),
    turnMs,
    pauses,
  };
}

/** How many pairs were finished along with a step. */
export function pairsWith({ splits }: Review, index: number): number {
  const next = splits.findIndex(({ step, turns }, later) => later > index && (step !== "pair" || turns > 0));
  return (next < 0 ? splits.length : next) - index - 1;
}
