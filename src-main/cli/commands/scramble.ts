import { createHash, randomBytes } from "node:crypto";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { type Random, seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { scramble as makeScramble } from "../../../src-renderer/core/solver/scramble";
import type { Command } from "../command";
import { STATUS } from "../failure";
import { tables } from "../tables";

const MOST_SCRAMBLES = 1_000_000;

/** Any text will do as a seed. */
function randomFrom(seed: string | undefined): Random {
  const bytes = seed === undefined ? randomBytes(16) : createHash("sha256").update(seed).digest();
  return seededRandom(...[0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset)));
}

export const scramble: Command = {
  options: ["size", "count", "seed"],
  mostFiles: 0,
  async run(args, terminal) {
    const size = args.choice("size", SIZES) ?? 3;
    const random = randomFrom(args.value("seed"));
    for (let left = args.integer("count", 1, MOST_SCRAMBLES) ?? 1; left > 0; left--) {
      await terminal.print(formatMoves(size, makeScramble(size, random, tables)));
    }
    return STATUS.done;
  },
};
