import { isRotation, type Move } from "../cube/move";

export const PENALTIES = ["none", "+2", "dnf"] as const;
export type Penalty = (typeof PENALTIES)[number];

export const INSPECTION_MS = 15_000;
/** From here on, it is a DNF. */
export const INSPECTION_LIMIT_MS = 17_000;
/** The seconds of inspection that a judge calls out. */
export const INSPECTION_CALLS = [8, 12] as const;

/** A timed solve. Its times are those of the player's input, on a monotonic clock. */
export interface Attempt {
  /** When inspection began, where it is timed. */
  readonly inspectingSince?: number;
  readonly startedAt?: number;
  readonly penalty: Penalty;
  /** A real cube has none. */
  readonly moves: readonly Move[];
  /** For each move, the milliseconds since the start; 0 during inspection. */
  readonly times: readonly number[];
}

export function beginAttempt(inspectingSince?: number): Attempt {
  return { inspectingSince, penalty: "none", moves: [], times: [] };
}

export function inspectionPenalty(inspectedMs: number): Penalty {
  if (inspectedMs >= INSPECTION_LIMIT_MS) return "dnf";
  return inspectedMs >= INSPECTION_MS ? "+2" : "none";
}

export function attemptTime({ startedAt, times }: Attempt, now: number): number {
  return startedAt === undefined ? 0 : Math.max(times.at(-1) ?? 0, Math.floor(now - startedAt));
}

export function withStart(attempt: Attempt, at: number): Attempt {
  return { ...attempt, startedAt: at, penalty: inspectionPenalty(at - (attempt.inspectingSince ?? at)) };
}

/** Makes up for a time in which the monotonic clock stood still. */
export function withLostTime(attempt: Attempt, ms: number): Attempt {
  const earlier = (at?: number): number | undefined => (at === undefined ? undefined : at - ms);
  return {
    ...attempt,
    inspectingSince: earlier(attempt.inspectingSince),
    startedAt: earlier(attempt.startedAt),
  };
}

/** The first layer turn starts the clock. */
export function withTurns(attempt: Attempt, size: number, moves: readonly Move[], at: number): Attempt {
  const starts = attempt.startedAt === undefined && moves.some((move) => !isRotation(size, move));
  const running = starts ? withStart(attempt, at) : attempt;
  const time = attemptTime(running, at);
  return {
    ...running,
    moves: attempt.moves.concat(moves),
    times: attempt.times.concat(moves.map(() => time)),
  };
}
