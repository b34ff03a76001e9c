import type { JobContext } from "../../app/jobs/job";
import { type State, sizeOf } from "../../core/cube/state";
import { type ShortSolution, solveShort } from "../../core/solver/short";

export interface SearchProgress {
  readonly best: ShortSolution;
  readonly elapsedMs: number;
}

export async function short(
  { state, improveMs }: { state: State; improveMs?: number },
  { tables, report }: JobContext<SearchProgress>,
): Promise<ShortSolution> {
  return solveShort(state, await tables.load(sizeOf(state)), {
    now: () => performance.now(),
    improveMs,
    onProgress: (best, elapsedMs) => report({ best, elapsedMs }),
  });
}
