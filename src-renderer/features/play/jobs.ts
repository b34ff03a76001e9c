import type { JobContext } from "../../app/jobs/job";
import type { Move } from "../../core/cube/move";
import type { Size } from "../../core/cube/state";
import { scramble as scrambleOf } from "../../core/search/scramble";

export async function scramble(size: Size, { random, tables }: JobContext): Promise<Move[]> {
  // Only the 3×3's scrambles need tables.
  return scrambleOf(size, random, await tables.load(size === 3 ? 3 : 2));
}
