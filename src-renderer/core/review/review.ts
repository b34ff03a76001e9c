import type { Case } from "../cases/case";
import { caseOn, pairCaseOn } from "../cases/recognise";
import type { Face } from "../cube/face";
import { countTurns, isRotation } from "../cube/move";
import { isSolved, type State } from "../cube/state";
import type { StepId } from "../teaching/solution";
import { type ExtraLook, extraLooks, firstOfAlgorithm } from "./looks";
import { type Pause, paceOf } from "./pace";
import { LAYERS } from "./recognition/layers-of";
import { includes, type Moment, sidesOf, WITH } from "./recognition/moments";
import { type Finish, type MethodHints, recognise, type SolveMethod } from "./recognition/recognise";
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
  /** The part of that before its first turn, or in the last layer before its algorithm. The rest is execution. */
  readonly recognitionMs: number;
  /** "OLL 27", "PLL T" or "F2L 5". A pair with a piece in another slot has no name. */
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

export function reviewOf(reconstruction: Reconstruction, hints?: MethodHints): Review {
  const { size, moves, times = [] } = reconstruction;
  const positions = positionsOf(reconstruction);
  const { method, finish, firstColour, steps, ends, moments } = recognise(reconstruction, positions, hints);
  const { turnMs, pauses, isStop } = paceOf(reconstruction);
  const timeAfter = (count: number): number => times[count - 1] ?? 0;
  const turnPlaces = [...moves.keys()].filter((place) => !isRotation(size, moves[place]));
  const isGivenUpWithin = ends.length === 0 || (turnPlaces.at(-1) ?? -1) >= ends[ends.length - 1].end;
  const reached = steps.slice(0, ends.length + Number(isGivenUpWithin));

  const splits = reached.map((step, index): Split => {
    const [start, end] = [index > 0 ? ends[index - 1] : size <= 3 ? moments[0] : undefined, ends.at(index)];
    const from = start?.end ?? 0;
    const to = index === reached.length - 1 ? moves.length : ends[index].end;
    const own = moves.slice(from, to);
    const firstTurn = turnPlaces.find((place) => place >= from && place < to);
    const split = {
      step,
      from,
      to,
      start: start?.state ?? positions[0],
      isDone: end !== undefined,
      turns: countTurns(size, own),
      rotations: own.filter((move, offset) => isRotation(size, move) && from + offset > turnPlaces[0]).length,
      ms: timeAfter(to) - timeAfter(from),
      recognitionMs: firstTurn === undefined ? 0 : timeAfter(firstTurn + 1) - timeAfter(from),
      extraLooks: [] as ExtraLook[],
      ...(start && firstColour && firstTurn !== undefined && caseIn(step, start, end, to, firstColour)),
    };
    const looks = [...split.extraLooks.map(({ at }) => at), ...pauses.map(({ before }) => before)];
    const inside = looks.filter((look) => look > from && look < to).map((look) => look - from);
    return { ...split, wasted: wastedMoves(size, own, inside).map((offset) => from + offset) };
  });

  function caseIn(
    step: StepId,
    start: Moment,
    end: Moment | undefined,
    to: number,
    bottom: Face,
  ): Partial<Split> {
    const slot = step === "pair" && end ? slotFilled(start, end, bottom) : undefined;
    const found = caseOf(step, start, bottom, slot);
    if (!found || (step !== "oll" && step !== "pll")) return { slot, case: found?.name };
    const own = moments.slice(moments.indexOf(start)).filter((moment) => moment.end <= to);
    const stoppedBetween = (from: Moment, next: Moment): boolean =>
      isStop(timeAfter(next.end) - timeAfter(from.end));
    return {
      case: found.name,
      recognitionMs: timeAfter(firstOfAlgorithm(own, start, bottom)?.end ?? to) - timeAfter(start.end),
      // A big cube's parity is one more algorithm, and no fault.
      extraLooks:
        size === 3 ? extraLooks({ step, case: found, bottom, moves, moments: own, stoppedBetween }) : [],
    };
  }

  return { method, finish, firstColour, splits, isSolved: isSolved(positions[moves.length]), turnMs, pauses };
}

/** How many pairs were finished along with a step. */
export function pairsWith({ splits }: Review, index: number): number {
  const next = splits.findIndex(({ step, turns }, later) => later > index && (step !== "pair" || turns > 0));
  return (next < 0 ? splits.length : next) - index - 1;
}

export function turnsIn({ splits }: Review): number {
  return splits.reduce((sum, { turns }) => sum + turns, 0);
}
