import { isSolved } from "../core/cube/state";
import { formatClock } from "../core/game/clock";
import type { Game } from "../core/game/game";
import { stepsDone } from "../core/solver/seven-step/progress";
import { playText } from "../shared/i18n/play";
import type { Text } from "../shared/i18n/text";
import { tutorText } from "../shared/i18n/tutor";
import { elapsedNow } from "./game-clock";
import { inform } from "./notices";
import { celebrations } from "./state";

/** Turning a solved cube and turning it back is no feat. */
const FEWEST_MOVES_TO_CELEBRATE = 8;

function celebrate(message: Text): void {
  inform(message);
  celebrations.value++;
}

export function hasReachedPractisedStep({ marks: { practice }, position }: Game): boolean {
  return practice !== undefined && stepsDone(position, practice.firstColour) >= practice.step;
}

/** Praises what the player's own move has brought about. */
export function celebrateFeats(before: Game, after: Game): void {
  const { marks, position, moveCount, scrambleLength, start } = after;
  const wasMixedUp = scrambleLength > 0 || !isSolved(start) || moveCount >= FEWEST_MOVES_TO_CELEBRATE;
  if (marks.practice && hasReachedPractisedStep(after) && !hasReachedPractisedStep(before))
    celebrate(tutorText.practiceDone(marks.practice.step, moveCount));
  else if (wasMixedUp && isSolved(position) && !isSolved(before.position))
    celebrate(playText.solved(formatClock(elapsedNow()), moveCount));
}
