import { isRotation, type Move } from "../cube/move";
import type { Size } from "../cube/state";

export const PENALTIES = ["none", "+2", "dnf"] as const;
export type Penalty = (typeof PENALTIES)[number];

export const INSPECTION_MS = 15_000;
const INSPECTION_GRACE_MS = 2000;

/** A timed solve. Its times are those of the player's input, on a monotonic clock. */
export interface Attempt {
  readonly size: Size;
  readonly scramble: readonly Move[];
  /** When inspection began, where it is timed. */
  readonly inspectingSince?: number;
  /** When the first layer was turned. */
  readonly startedAt?: number;
  readonly penalty: Penalty;
  readonly moves: readonly Move[];
  /** For each move, the milliseconds since the start; 0 during inspection. */
  readonly times: readonly number[];
}

export function beginAttempt(size: Size, scramble: readonly Move[], inspectingSince?: number): Attempt {
  return { size, scramble, inspectingSince, penalty: "none", moves: [], times: [] };
}

export function inspectionPenalty(inspectedMs: number): Penalty {
  if (inspectedMs >= INSPECTION_MS + INSPECTION_GRACE_MS) return "dnf";
  return inspectedMs >= INSPECTION_MS ? "+2" : "none";
}

export function attemptTime({ startedAt, times }: Attempt, now: number): number {
  return startedAt === undefined ? 0 : Math.max(times.at(-1) ?? 0, Math.floor(now - startedAt));
}

export function withTurns(attempt: Attempt, moves: readonly Move[], at: number): Attempt {
  const starts = attempt.startedAt === undefined && moves.some((move) => !isRotation(attempt.size, move));
  const running = starts
    ? { ...attempt, startedAt: at, penalty: inspectionPenalty(at - (attempt.inspectingSince ?? at)) }
    : attempt;
  const time = attemptTime(running, at);
  return {
    ...running,
    moves: attempt.moves.concat(moves),
    times: attempt.times.concat(moves.map(() => time)),
  };
}
