import type { JobContext } from "../../app/jobs/job";
import type { Move } from "../../core/cube/move";
import type { Size } from "../../core/cube/state";
import { easyScramble as easyScrambleOf } from "../../core/game/win";
import { scramble as scrambleOf } from "../../core/search/scramble";

export async function scramble(size: Size, { random, tables }: JobContext): Promise<Move[]> {
  // Only the 3×3's scrambles need tables.
  return scrambleOf(size, random, await tables.load(size === 3 ? 3 : 2));
}

export function easyScramble(_: Size, { random }: JobContext): Move[] {
  return easyScrambleOf(random);
}
