import type { Day } from "../../core/day";
import { formatClock } from "../../core/game/clock";
import { join, sentences, type Text, verbatim } from "../../core/language/text";
import { starsFor } from "../../core/puzzles/puzzle";
import type { DayResult } from "../../core/puzzles/streak";
import { playText } from "../../shared/i18n/play";
import { dailyText } from "../../shared/i18n/puzzles";

/** A few lines to send to a friend. They give away no turn. */
export function resultText(day: Day, { puzzle, scramble }: DayResult, streak: number): Text {
  const noting = (helped: boolean, line: Text): Text => (helped ? sentences(line, dailyText.helped) : line);
  const stars = puzzle ? "★".repeat(starsFor(puzzle.par, puzzle.turns)).padEnd(3, "☆") : "";
  const lines = [
    dailyText.title(day),
    puzzle && noting(puzzle.helped, dailyText.puzzleLine(stars, puzzle.turns, puzzle.par)),
    scramble && noting(scramble.helped, dailyText.scrambleLine(formatClock(scramble.ms), scramble.turns)),
    streak > 0 ? playText.streak(streak) : undefined,
  ];
  return join(
    lines.filter((line) => line !== undefined),
    verbatim("\n"),
  );
}
