// What the solver's worker can be asked for.
import type { Face } from "../../core/cube/face";
import { seededRandom } from "../../core/cube/random";
import { type Size, type State, sizeOf } from "../../core/cube/state";
import { scramble } from "../../core/solver/scramble";
import { practiceState } from "../../core/solver/seven-step/practice";
import type { StepNumber } from "../../core/solver/seven-step/solution";
import { solveSeven, solveSevenShort } from "../../core/solver/seven-step/solve";
import { NEAR, type ShortSolution, shortestWithin, solveShort } from "../../core/solver/short";
import { openTables, type Tables } from "../../core/solver/two-phase/tables";

export interface SearchProgress {
  readonly best: ShortSolution;
  readonly elapsedMs: number;
}

let tables: Tables | undefined;

/** Only the 3×3 needs the tables, so only it pays for loading them. */
async function tablesFor(size: Size): Promise<() => Tables> {
  if (size === 3) tables ??= openTables(await (await fetch("/tables/two-phase.bin")).arrayBuffer());
  return () => tables as Tables;
}

const freshRandom = () => seededRandom(...crypto.getRandomValues(new Uint32Array(4)));

export const JOBS = {
  scramble: async (size: Size) => scramble(size, freshRandom(), await tablesFor(size)),
  practice: async ({ step, firstColour, size }: { step: StepNumber; firstColour: Face; size: 2 | 3 }) =>
    practiceState(step, firstColour, freshRandom(), size),
  lesson: async ({
    state,
    firstColour,
    shortened,
  }: {
    state: State;
    firstColour?: Face;
    shortened: boolean;
  }) => (shortened ? solveSevenShort : solveSeven)(state, { firstColour }),
  short: async (
    { state, improveMs }: { state: State; improveMs?: number },
    report: (progress: SearchProgress) => void,
  ) =>
    solveShort(state, await tablesFor(sizeOf(state)), {
      now: () => performance.now(),
      improveMs,
      onProgress: (best, elapsedMs) => report({ best, elapsedMs }),
    }),
  // Half of all 2×2s are within eight moves, which is nothing to remark on.
  nearby: async (state: State) =>
    shortestWithin(state, await tablesFor(sizeOf(state)), sizeOf(state) === 2 ? NEAR / 2 : NEAR),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type WorkerMessage = { readonly progress: SearchProgress } | { readonly output: unknown };
