// Which games are worth a place among the recent ones.
import { isSolved } from "../../src-renderer/core/cube/state";
import { seek } from "../../src-renderer/core/game/game";
import { fromSaved, type SavedGame } from "../../src-renderer/shared/formats/saved-game";

export function identityOf({ start, history }: SavedGame): string {
  return [start, ...history.map(({ moves }) => moves)].join(" ");
}

export function isUntouched({ start, history }: SavedGame): boolean {
  return history.length === 0 && isSolved(start);
}

/** Turning the whole cube over (x, y, z) is only looking at it. */
function isPlayedByHand({ history }: SavedGame): boolean {
  return history.some(({ by, moves }) => by === "player" && /[A-Z]/.test(moves));
}

/** Solved, with nothing but the solved cube to redo. */
function isFinished(saved: SavedGame): boolean {
  const game = fromSaved(saved);
  return isSolved(game.position) && isSolved(seek(game, game.history.length).position);
}

/** The player turned it, or entered or pasted it, and it is not yet solved. */
export function isOwnUnfinishedWork(game: SavedGame): boolean {
  const isEntered = !isSolved(game.start) && !game.practice;
  return (isPlayedByHand(game) || isEntered) && !isFinished(game);
}
