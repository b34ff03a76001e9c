import type { Change } from "../../app/activity";
import { isSolved } from "../../core/cube/state";
import { formatClock } from "../../core/game/clock";
import type { Text } from "../../core/language/text";
import { playText } from "../../shared/i18n/play";

/** Turning a solved cube and turning it back deserves no praise. */
const FEWEST_MOVES = 8;

/** What to say if the player's own move has solved the cube. */
export function praiseFor({ before, after, by }: Change, elapsedMs: number): Text | undefined {
  if (by === "history" || !isSolved(after.position) || isSolved(before.position)) return undefined;
  const wasMixedUp = after.scrambleLength > 0 || !isSolved(after.start) || after.moveCount >= FEWEST_MOVES;
  return wasMixedUp ? playText.solved(formatClock(elapsedMs), after.moveCount) : undefined;
}
