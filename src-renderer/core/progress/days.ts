import { type Day, localDay } from "../puzzles/day";

/** The day on the player's own calendar. */
export function dayOf(date: number | Date): Day {
  return localDay(new Date(date)).day;
}
