// Loaded after the first picture, which need not wait for it.
import type { App } from "../../app/app";
import { localDay } from "../../core/day";
import { LADDER } from "../../core/puzzles/ladder";
import { starsIn } from "../../core/puzzles/progress";
import { streakOf } from "../../core/puzzles/streak";
import { loadDocument } from "../../shared/contracts/documents";
import PUZZLES, { NOTHING_SOLVED } from "../../shared/documents/puzzles";

export interface Standing {
  readonly stars: number;
  readonly streak: number;
  readonly isTodaySolved: boolean;
}

export async function readStanding(main: App["main"]): Promise<Standing> {
  const stored = (await loadDocument(main, PUZZLES)) ?? NOTHING_SOLVED;
  const today = localDay(new Date());
  return {
    stars: starsIn(stored, LADDER),
    streak: streakOf(stored.days, today),
    isTodaySolved: today.day in stored.days,
  };
}
