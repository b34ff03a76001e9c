// How long the player waits for the hardest puzzle of each kind, and for its hints. Times are processor time.
import type { Move } from "../src-renderer/core/cube/move";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { deal } from "../src-renderer/core/puzzles/deal";
import { hintFor } from "../src-renderer/core/puzzles/hint";
import { lineOf, turnsOf } from "../src-renderer/core/puzzles/line";
import { KINDS, rulesOf } from "../src-renderer/core/puzzles/puzzle";
import { Search } from "../src-renderer/core/puzzles/search";

const PUZZLES = 3;
const LOST_AFTER = 30;

function slowest(jobs: readonly (() => unknown)[]): number {
  const times = jobs.map((job) => {
    const before = process.cpuUsage();
    job();
    const { user, system } = process.cpuUsage(before);
    return Math.round((user + system) / 1000);
  });
  return Math.max(...times);
}

console.table(
  KINDS.map((kind) => {
    const rules = rulesOf(kind);
    const [random, turns, par] = [seededRandom(1), turnsOf(rules), rules.pars[1]];
    const puzzles: ReturnType<typeof deal>[] = [];
    const dealing = slowest(Array(PUZZLES).fill(() => puzzles.push(deal(kind, par, random))));
    const wander = (): readonly Move[] =>
      lineOf(
        rules.size,
        Array.from({ length: LOST_AFTER }, () => turns[randomBelow(random, turns.length)]),
      ).turns;
    return {
      kind,
      par,
      horizon: new Search(puzzles[0]).horizon,
      "deal, ms": dealing,
      "first hint, ms": slowest(puzzles.map((puzzle) => () => hintFor(puzzle, []))),
      "hint when lost, ms": slowest(puzzles.map((puzzle) => () => hintFor(puzzle, wander()))),
    };
  }),
);
