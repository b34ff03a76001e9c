import { createHash, randomInt } from "node:crypto";
import { sizeOfCase } from "../../../src-renderer/core/cases/case";
import { dealCase } from "../../../src-renderer/core/cases/deal";
import { hiddenScramble } from "../../../src-renderer/core/cases/scramble";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { type Random, seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { competitionScramble, LARGEST_RANDOM_STATE } from "../../../src-renderer/core/search/scramble";
import { caseText } from "../../../src-renderer/shared/i18n/cli-cases";
import { readCase } from "../cases";
import type { Command } from "../command";
import { STATUS, wrongUsage } from "../failure";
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
  options: ["size", "case", "count", "seed"],
  mostFiles: 0,
  async run(args, terminal) {
    const name = args.value("case");
    const wanted = name === undefined ? undefined : readCase(name);
    const size = args.choice("size", SIZES) ?? (wanted ? sizeOfCase(wanted) : 3);
    if (wanted && size !== sizeOfCase(wanted))
      throw wrongUsage(caseText.hasOwnSize(wanted.name, sizeOfCase(wanted)));
    const random = randomFrom(args.value("seed"));
    // Random moves need no tables, and neither does a 2×2.
    const tables = await tablesFor(size <= LARGEST_RANDOM_STATE ? size : 2);
    for (let left = args.integer("count", 1, MOST_SCRAMBLES) ?? 1; left > 0; left--) {
      const moves = wanted
        ? hiddenScramble(dealCase(wanted, random), random, tables)
        : competitionScramble(size, random, tables);
      await terminal.print(formatMoves(size, moves));
    }
    return STATUS.done;
  },
};
