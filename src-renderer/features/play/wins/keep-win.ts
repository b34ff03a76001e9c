import type { App } from "../../../app/app";
import { formatMoves } from "../../../core/cube/notation";
import { hasWholeScramble, storyOf } from "../../../core/game/win";
import { winsSession } from "../../../core/timer/contest";
import { formatResult } from "../../../core/timer/result";
import type { Standing, Win } from "./wins";

/** Adds a win to the records. */
export async function keepWin({ main }: App, { game, ms, times }: Win): Promise<Standing> {
  const { id: session, puzzle } = winsSession(game.size, hasWholeScramble(game));
  const { scramble, moves } = storyOf(game);
  // Where the game was opened half-way, its moves are spread evenly over its time.
  const moments = times ?? moves.map((_, index) => Math.round((ms * (index + 1)) / moves.length));
  const id = crypto.randomUUID();
  await main.request("addSolve", {
    id,
    session,
    puzzle,
    date: Date.now(),
    ms,
    penalty: "none",
    assisted: game.marks.assisted,
    scramble: formatMoves(game.size, scramble),
    comment: "",
    phases: [],
    moves: formatMoves(game.size, moves),
    times: moments.join(" "),
  });
  const { figures } = await main.request("summariseSession", session);
  const best = figures.find(({ count }) => count === 1)?.best;
  return { isBest: best?.solve === id, best: best && formatResult(best.result) };
}
