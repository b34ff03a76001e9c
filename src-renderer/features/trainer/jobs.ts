import type { JobContext } from "../../app/jobs/job";
import { hiddenScramble } from "../../core/cases/scramble";
import type { Move } from "../../core/cube/move";
import { type State, sizeOf } from "../../core/cube/state";
import { nextToLearn, type Saving } from "../../core/methods/cfop/savings";
import type { Repertoire } from "../../core/teaching/method";

export async function scramble(state: State, { random, tables }: JobContext): Promise<Move[]> {
  return hiddenScramble(state, random, await tables.load(sizeOf(state)));
}

interface Learner {
  readonly repertoire: Repertoire;
  readonly measured: ReadonlyMap<string, number>;
  readonly learning: readonly string[];
}

export function next({ repertoire, measured, learning }: Learner): Saving | undefined {
  return nextToLearn(repertoire, measured, learning);
}
