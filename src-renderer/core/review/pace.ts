import { isRotation } from "../cube/move";
import { median } from "../figures";
import type { Reconstruction } from "./reconstruction";

/** A long wait, from the move `after` until the next layer turn, `before`. */
export interface Pause {
  readonly after: number;
  readonly before: number;
  readonly ms: number;
}

export interface Pace {
  /** The usual time from one turn to the next; 0 in a solve without times. */
  readonly turnMs: number;
  readonly pauses: readonly Pause[];
  /** Whether a wait is long enough for this player to have looked at the cube again. */
  isStop(ms: number): boolean;
}

/** A wait counts if it lasts so long, and would hold so many of the player's turns. */
const LONG_PAUSE = { ms: 700, turns: 4 };
const STOP = { ms: 350, turns: 3 };

export function paceOf({ size, moves, times }: Reconstruction): Pace {
  const turns = times ? [...moves.keys()].filter((place) => !isRotation(size, moves[place])) : [];
  const gaps = turns.slice(1).map((before, index) => {
    const after = turns[index];
    return { after, before, ms: times ? times[before] - times[after] : 0 };
  });
  const turnMs = median(gaps.map(({ ms }) => ms));
  const lasts = (ms: number, least: typeof STOP): boolean => ms >= Math.max(least.ms, least.turns * turnMs);
  return { turnMs, pauses: gaps.filter(({ ms }) => lasts(ms, LONG_PAUSE)), isStop: (ms) => lasts(ms, STOP) };
}
