import type { JobContext } from "../../app/jobs/job";
import { STANDARD_PALETTE } from "../../core/cube/colour";
import { normalise } from "../../core/cube/diagnosis/normalise";
import type { Move } from "../../core/cube/move";
import { formatMoves } from "../../core/cube/notation";
import type { Random } from "../../core/cube/random";
import { applyMoves, solvedState } from "../../core/cube/state";
import { solveShort } from "../../core/search/short";
import { eventScramble } from "../../core/timer/event-scramble";
import { type EventId, eventOf } from "../../core/timer/events";

/** A 4×4 has more positions than a seeded source has states. */
const random: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

export async function scrambles(
  { puzzle, count }: { puzzle: EventId; count: number },
  { tables }: JobContext,
): Promise<string[]> {
  const made: string[] = [];
  while (made.length < count)
    made.push(await eventScramble(eventOf(puzzle), random, (size) => tables.load(size)));
  return made;
}

/** The shortest solution of a 3×3 that is found in that time. */
export async function fewestMoves(
  { scramble, ms }: { scramble: readonly Move[]; ms: number },
  { tables }: JobContext,
): Promise<string> {
  const { state } = normalise(applyMoves(solvedState(3), scramble), STANDARD_PALETTE);
  const { moves } = solveShort(state, await tables.load(3), { now: () => performance.now(), improveMs: ms });
  return formatMoves(3, moves);
}
