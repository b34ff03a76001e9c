import type { Face } from "../cube/face";
import { isRotation } from "../cube/move";
import type { StepId } from "../teaching/solution";
import { recognise, type SolveMethod } from "./recognise";
import { positionsOf, type Reconstruction } from "./reconstruction";
import { wastedMoves } from "./waste";

/** A step of a solve: the moves from `from` up to, but without, `to`. */
export interface Split {
  readonly step: StepId;
  readonly from: number;
  readonly to: number;
  /** Layer turns, counted as the solve's are. */
  readonly turns: number;
  /** From the last turn of the step before, so with its pause. 0 in a solve without times. */
  readonly ms: number;
  readonly pauseMs: number;
}

/** A long wait, from the move `after` until the next layer turn, `before`. */
export interface Pause {
  readonly after: number;
  readonly before: number;
  readonly ms: number;
}

export interface Review {
  readonly method?: SolveMethod;
  readonly firstColour?: Face;
  /** They cover every move. An unfinished solve's end with the step that it was given up in. */
  readonly splits: readonly Split[];
  readonly isSolved: boolean;
  readonly pauses: readonly Pause[];
  /** The places of the moves that achieved nothing. */
  readonly wasted: readonly number[];
}

const SHORTEST_LONG_PAUSE_MS = 700;
/** A pause is long for this player if it would hold so many of their turns. */
const TURNS_IN_LONG_PAUSE = 4;

function longPauses(turns: readonly number[], times: readonly number[]): Pause[] {
  const gaps = turns
    .slice(1)
    .map((before, index) => ({ after: turns[index], before, ms: times[before] - times[turns[index]] }));
  const usual = gaps.map(({ ms }) => ms).sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
  return gaps.filter(({ ms }) => ms >= Math.max(SHORTEST_LONG_PAUSE_MS, TURNS_IN_LONG_PAUSE * usual));
}

export function reviewOf(reconstruction: Reconstruction): Review {
  const { size, moves, times = [] } = reconstruction;
  const { method, firstColour, steps, ends } = recognise(reconstruction, positionsOf(reconstruction));
  const turns = [...moves.keys()].filter((place) => !isRotation(size, moves[place]));
  const timeAfter = (count: number): number => times[count - 1] ?? 0;
  const reached = steps.slice(0, ends.length + 1);
  const splits = reached.map((step, index): Split => {
    const from = ends[index - 1] ?? 0;
    const to = index === reached.length - 1 ? moves.length : ends[index];
    const own = turns.filter((place) => place >= from && place < to);
    const pauseMs = own.length > 0 ? timeAfter(own[0] + 1) - timeAfter(from) : 0;
    return { step, from, to, turns: own.length, ms: timeAfter(to) - timeAfter(from), pauseMs };
  });
  return {
    method,
    firstColour,
    splits,
    isSolved: ends.length === steps.length,
    pauses: longPauses(turns, times),
    wasted: wastedMoves(size, moves),
  };
}
