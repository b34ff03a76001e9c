import { movesBefore, readMoves } from "../../core/cube/reading/moves";
import { commentsOf } from "../../core/cube/reading/reconstruction";
import { type Game, newGame, seek } from "../../core/game/game";
import { describeMoveError } from "../../shared/i18n/reading";
import { failure, type Result, success } from "../../shared/result";
import { withReconstruction } from "./reconstruction";

export interface Edit {
  /** None where the moves follow the player's own, which stay as they are. */
  readonly setup?: string;
  readonly solve: string;
  /** The caret in the solve's text; none while it is in the set-up. */
  readonly caret?: number;
}

/** The game that an edited reconstruction makes, at the move before the caret. */
export function editedGame(game: Game, from: number, { setup, solve, caret = 0 }: Edit): Result<Game> {
  const scramble = readMoves(setup ?? "", game.size);
  if (!scramble.ok) return failure(describeMoveError(scramble.error, setup ?? ""));
  const read = readMoves(solve, game.size);
  if (!read.ok) return failure(describeMoveError(read.error, solve));
  const before =
    setup === undefined
      ? seek(game, from)
      : newGame(game.start, scramble.moves, { palette: game.marks.palette });
  return success(withReconstruction(before, read.moves, commentsOf(solve, read), movesBefore(read, caret)));
}
