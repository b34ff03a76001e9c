import type { JobContext } from "../../app/jobs/job";
import { regrips } from "../../core/cube/hold";
import { invertMoves, type Move } from "../../core/cube/move";
import { applyMoves, type State, sizeOf, solvedState } from "../../core/cube/state";
import { solveShort } from "../../core/search/short";

/** Moves that make this state of a solved cube. */
export async function setupOf(state: State, { tables }: JobContext): Promise<Move[]> {
  const size = sizeOf(state);
  const { moves } = solveShort(state, await tables.load(size), { now: () => performance.now() });
  const solved = applyMoves(state, moves);
  const regrip = regrips(size).find(({ rotations }) => applyMoves(solvedState(size), rotations) === solved);
  return [...(regrip?.rotations ?? []), ...invertMoves(moves)];
}
