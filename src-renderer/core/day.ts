/** A date of the calendar, as 2026-12-30. */
export type Day = string;

export const DAY_MS = 86_400_000;

/** Days since 1970. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

export function dayWithNumber(number: number): Day {
  return new Date(number * DAY_MS).toISOString().slice(0, 10);
}

/** From 0 for Monday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** A date where the player is. */
export interface LocalDay {
  readonly day: Day;
  /** Minutes east of Greenwich. */
  readonly zone: number;
}

export function localDay(now: Date): LocalDay {
  const zone = 0 - now.getTimezoneOffset();
  return { day: dayWithNumber(Math.floor((now.getTime() + 60_000 * zone) / DAY_MS)), zone };
}

/** The day on the player's own calendar. */
export function dayOf(date: number | Date): Day {
  return localDay(new Date(date)).day;
}

export function todaysNumber(): number {
  return dayNumber(dayOf(Date.now()));
}

/** The days of the month that lies `months` after a day's. */
export function daysOfMonth(day: Day, months = 0): Day[] {
  const [year, month] = day.split("-").map(Number);
  const [first, end] = [0, 1].map((more) => Date.UTC(year, month - 1 + months + more) / DAY_MS);
  return Array.from({ length: end - first }, (_, index) => dayWithNumber(first + index));
}
