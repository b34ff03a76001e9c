import { createHash, randomInt } from "node:crypto";
import type { Worker } from "node:worker_threads";
import { sizeOfCase } from "../../../src-renderer/core/cases/case";
import { dealCase } from "../../../src-renderer/core/cases/deal";
import { hiddenScramble } from "../../../src-renderer/core/cases/scramble";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { type Random, seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { eventScramble } from "../../../src-renderer/core/timer/event-scramble";
import { cubeEventId, EVENTS, eventOf } from "../../../src-renderer/core/timer/events";
import { cli } from "../../../src-renderer/shared/i18n/cli";
import { caseText } from "../../../src-renderer/shared/i18n/cli-cases";
import type { Arguments } from "../arguments";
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

type Deal = (random: Random) => Promise<string>;

function caseDealer(name: string, args: Arguments): Deal {
  const wanted = readCase(name);
  const size = sizeOfCase(wanted);
  if ((args.choice("size", SIZES) ?? size) !== size) throw wrongUsage(caseText.hasOwnSize(wanted.name, size));
  return async (random) =>
    formatMoves(size, hiddenScramble(dealCase(wanted, random), random, await tablesFor(size)));
}

function eventDealer(args: Arguments): Deal {
  const id = args.choice(
    "event",
    EVENTS.map((each) => each.id),
  );
  const event = eventOf(id ?? cubeEventId(args.choice("size", SIZES) ?? 3));
  if (event.scramble === "library" && args.has("seed")) throw wrongUsage(cli.takesNoSeed(event.id));
  return async (random) => (await eventScramble(event, random, tablesFor)).replaceAll("\n", " ");
}

export const scramble: Command = {
  options: ["size", "event", "case", "count", "seed"],
  mostFiles: 0,
  async run(args, terminal) {
    const rival = (["size", "case"] as const).find((option) => args.has(option));
    if (rival && args.has("event")) throw wrongUsage(cli.notBoth("event", rival));
    const name = args.value("case");
    const deal = name === undefined ? eventDealer(args) : caseDealer(name, args);
    const random = randomFrom(args.value("seed"));
    // The library leaves its thread running, which would keep the command from ending.
    const threads: Worker[] = [];
    process.on("worker", (thread) => threads.push(thread));
    for (let left = args.integer("count", 1, MOST_SCRAMBLES) ?? 1; left > 0; left--)
      await terminal.print(await deal(random));
    await Promise.all(threads.map((thread) => thread.terminate()));
    return STATUS.done;
  },
};
