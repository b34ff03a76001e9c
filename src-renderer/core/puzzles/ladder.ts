import PUZZLES from "./ladder.json";
import type { Puzzle } from "./puzzle";

export type ChapterId = keyof typeof PUZZLES;

/** A puzzle of the ladder. */
export interface Rung extends Puzzle {
  /** Progress is stored under it. */
  readonly id: string;
  readonly chapter: ChapterId;
  /** Counted from 1, through all chapters. */
  readonly number: number;
}

export const CHAPTER_IDS = Object.keys(PUZZLES) as ChapterId[];

/** `scripts/make-ladder.ts` writes the puzzles. */
export const LADDER: readonly Rung[] = CHAPTER_IDS.flatMap((chapter) =>
  (PUZZLES[chapter] as Puzzle[]).map((puzzle, index) => ({
    ...puzzle,
    chapter,
    id: `${chapter}-${index + 1}`,
  })),
).map((rung, index) => ({ ...rung, number: index + 1 }));

export function rungWithId(id: string | undefined): Rung | undefined {
  return LADDER.find((rung) => rung.id === id);
}
