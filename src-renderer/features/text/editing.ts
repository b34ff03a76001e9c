import { batch } from "@preact/signals";
import type { Desk } from "../../app/game/desk";
import { formatMoves } from "../../core/cube/notation";
import { movesBefore, readMoves } from "../../core/cube/reading/moves";
import { commentsOf } from "../../core/cube/reading/reconstruction";
import { newGame, seek } from "../../core/game/game";
import { movesOf } from "../../core/game/history";
import type { Text } from "../../core/language/text";
import { describeMoveError } from "../../shared/i18n/reading";
import { withReconstruction } from "./reconstruction";

export interface Edit {
  /** None where the moves follow the player's own, which stay as they are. */
  readonly setup?: string;
  readonly solve: string;
  /** The caret in the solve's text; none while it is in the set-up. */
  readonly caret?: number;
}

/** Makes the desk's game follow an edited reconstruction, up to the caret; or says what is wrong with the text. */
export function applyEdit(desk: Desk, from: number, { setup, solve, caret = 0 }: Edit): Text | undefined {
  const game = desk.game.peek();
  const scramble = readMoves(setup ?? "", game.size);
  if (!scramble.ok) return describeMoveError(scramble.error, setup ?? "");
  const read = readMoves(solve, game.size);
  if (!read.ok) return describeMoveError(read.error, solve);
  const setupBefore = formatMoves(game.size, movesOf(game.history, 0, game.scrambleLength));
  const keepsSetup = setup === undefined || formatMoves(game.size, scramble.moves) === setupBefore;
  const before = keepsSetup
    ? seek(game, setup === undefined ? from : game.scrambleLength)
    : newGame(game.start, scramble.moves, { palette: game.marks.palette });
  const edited = withReconstruction(before, read.moves, commentsOf(solve, read), movesBefore(read, caret));
  if (keepsSetup) desk.amend(edited);
  else {
    // A game's scramble never changes, so this is another game, watched in the same panel.
    const watching = desk.activity.peek();
    batch(() => {
      desk.begin(edited);
      desk.start(watching);
    });
  }
  return undefined;
}
