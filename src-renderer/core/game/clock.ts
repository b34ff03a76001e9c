/** A stopwatch as a value. Times are milliseconds on any monotonic clock. */
export interface Clock {
  readonly banked: number;
  readonly runningSince?: number;
}

export function elapsed({ banked, runningSince }: Clock, now: number): number {
  return runningSince === undefined ? banked : banked + Math.max(0, now - runningSince);
}

export function started(clock: Clock, now: number): Clock {
  return clock.runningSince === undefined ? { ...clock, runningSince: now } : clock;
}

export function stopped(clock: Clock, now: number): Clock {
  return clock.runningSince === undefined ? clock : { banked: elapsed(clock, now) };
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** 0:42, 12:05, 1:02:03. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
