import type { JobContext } from "../../app/jobs/job";
import { toCubies } from "../../core/cube/cubies";
import { invertMoves, type Move, simplify } from "../../core/cube/move";
import { shuffled } from "../../core/cube/random";
import { applyMoves, type State } from "../../core/cube/state";
import { routeFrom } from "../../core/game/follow";
import { differenceOf } from "../../core/search/pattern";
import { solveThreeByThree } from "../../core/search/two-phase/solve";
import { TURNS } from "../../core/search/two-phase/turns";

/** Nobody sees a puzzle's solution in a way longer than this. */
const DISGUISED_LENGTH = 12;

/** Turns of faces that lead from one upright state to another. */
export async function way(
  { from, to, isDisguised }: { from: State; to: State; isDisguised: boolean },
  { random, tables }: JobContext,
): Promise<readonly Move[] | undefined> {
  const { twoPhase } = await tables.load(3);
  // It ends with random turns, as many as it takes for the solver to lose sight of the plain way.
  for (let ending: Move[] = []; ; ending = [...ending, shuffled(random, TURNS)[0]]) {
    const difference = differenceOf(from, applyMoves(to, invertMoves(ending)));
    const found = difference && solveThreeByThree(toCubies(difference.state), twoPhase, { now: Date.now });
    const moves = found && simplify([...found.moves, ...ending]);
    if (!moves || !isDisguised || routeFrom(from, moves).states.lastIndexOf(to, DISGUISED_LENGTH) <= 0)
      return moves;
  }
}
