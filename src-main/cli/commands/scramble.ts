import { createHash, randomInt } from "node:crypto";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { type Random, seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { competitionScramble, LARGEST_RANDOM_STATE } from "../../../src-renderer/core/search/scramble";
import type { Command } from "../command";
import { STATUS } from "../failure";
import { tablesFor } from "../tables";

const MOST_SCRAMBLES = 1_000_000;

/** Any text will do as a seed. */
function randomFrom(seed: string | undefined): Random {
  // A 4×4 has more positions than a seeded generator has states.
  if (seed === undefined) return () => randomInt(2 ** 32) / 2 ** 32;
  const bytes = createHash("sha256").update(seed).digest();
  return seededRandom(...[0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset)));
}

export const scramble: Command = {
  options: ["size", "count", "seed"],
  mostFiles: 0,
  async run(args, terminal) {
    const size = args.choice("size", SIZES) ?? 3;
    const random = randomFrom(args.value("seed"));
    // Random moves need no tables, and neither does a 2×2.
    const tables = await tablesFor(size <= LARGEST_RANDOM_STATE ? size : 2);
    for (let left = args.integer("count", 1, MOST_SCRAMBLES) ?? 1; left > 0; left--) {
      await terminal.print(formatMoves(size, competitionScramble(size, random, tables)));
    }
    return STATUS.done;
  },
};
