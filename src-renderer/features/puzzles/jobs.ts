import type { JobContext } from "../../app/jobs/job";
import type { Move } from "../../core/cube/move";
import type { Day } from "../../core/day";
import { dailyPuzzle, dailyRandom } from "../../core/puzzles/daily";
import { deal } from "../../core/puzzles/deal";
import { type Hint, hintFor } from "../../core/puzzles/hint";
import { nearLevel, type Progress } from "../../core/puzzles/progress";
import { type Puzzle, startOf } from "../../core/puzzles/puzzle";
import { Search } from "../../core/puzzles/search";
import { scramble } from "../../core/search/scramble";

export function hint({ puzzle, turns }: { puzzle: Puzzle; turns: readonly Move[] }): Hint {
  return hintFor(puzzle, turns);
}

export function solution(puzzle: Puzzle): Move[] | undefined {
  return new Search(puzzle).solve(startOf(puzzle));
}

export function endless(progress: Progress, { random }: JobContext): Puzzle {
  const { kind, par } = nearLevel(progress, random);
  return deal(kind, par, random);
}

export function puzzleOf(day: Day): Puzzle {
  return dailyPuzzle(day);
}

export async function scrambleOf(day: Day, { tables }: JobContext): Promise<Move[]> {
  return scramble(3, dailyRandom(day), await tables.load(3));
}
