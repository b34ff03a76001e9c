// A reconstruction lies in its game like any solution: the set-up is the scramble, and the solve follows it.
import type { LaidOut } from "../../app/game/demonstration";
import type { Move } from "../../core/cube/move";
import type { Comment } from "../../core/cube/reading/reconstruction";
import { type Game, seek, solutionAhead, withMarks, withSolution } from "../../core/game/game";

export interface Reconstruction extends LaidOut {
  /** Counted from `from`. */
  readonly comments: readonly Comment[];
}

/** The game with these moves after its cursor, of which `played` are made. */
export function withReconstruction(
  game: Game,
  moves: readonly Move[],
  comments: readonly Comment[],
  played = moves.length,
): Game {
  const laid = withSolution(game, moves, { method: "reconstruction" });
  const placed = comments.map((comment) => ({ ...comment, at: game.cursor + comment.at }));
  return seek(withMarks(laid, { comments: placed.length > 0 ? placed : undefined }), game.cursor + played);
}

/** Nothing once the player has replaced any of its moves. */
export function reconstructionIn(game: Game): Reconstruction | undefined {
  const { help, comments = [] } = game.marks;
  if (help?.method !== "reconstruction") return undefined;
  const { from } = help;
  const moves = game.history.length === from ? [] : solutionAhead(game);
  const own = comments
    .filter(({ at }) => at >= from)
    .map((comment) => ({ ...comment, at: comment.at - from }));
  return moves && { from, moves, comments: own };
}
