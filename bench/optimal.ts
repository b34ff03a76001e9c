// The optimal solver, with and without its large table, beside Michael Reid's. After `npm run build`:
//   [REID_SOLVER=PROGRAM] npx tsx bench/optimal.ts [KNOWN]
//   BASELINE=OTHER/out/cli/mofang.js [SEED=S] npx tsx bench/optimal.ts [KNOWN]
// KNOWN is a tab-separated table with the columns "moves" and "optimal". With BASELINE, its cubes or
// else random ones of 17 moves are proven on one thread, by this build and that one in turn.
// The large table is taken from the cache folder; without one there, it is made in a temporary folder.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Papa from "papaparse";
import { thisMachine } from "../src-main/solver/machine";
import { TableStore } from "../src-main/solver/table-store";
import { algorithm } from "../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, type State, solvedState } from "../src-renderer/core/cube/state";
import { mayFollow, NO_TURN, TURNS } from "../src-renderer/core/search/two-phase/turns";
import { cacheIn } from "../tests/cache";
import { type Batch, mean, runMofang, solveAll } from "./solvers/command-line";
import { solveWithReid } from "./solvers/reid";

const DEPTH = 16;
const CUBES = 10;
const SPARE_CUBES = 3;
/** Each takes it about 20 s. */
const REID_CUBES = 3;
const DEEPEST_KNOWN = 17;
const BASELINE_CUBES = 24;

type Environment = NodeJS.ProcessEnv;

interface Cubes {
  readonly states: readonly State[];
  /** Where they are not known, the two builds must agree. */
  readonly lengths?: readonly number[];
}

function withCacheIn(folder: string): Environment {
  return { ...process.env, ...cacheIn(folder).env };
}

async function withLargeTable(spareFolder: string): Promise<Environment> {
  const store = new TableStore(new URL("../out/", import.meta.url), thisMachine(), 1);
  if ((await store.status()).state === "ready") return process.env;
  const started = performance.now();
  const { peakMegabytes } = runMofang("tables --make", "", withCacheIn(spareFolder));
  console.log(
    `Making the large table: ${((performance.now() - started) / 1000).toFixed(0)} s, ${peakMegabytes} MB`,
  );
  return withCacheIn(spareFolder);
}

/** Nearly all of these need every one of their turns. */
function randomWalks(count: number, depth: number, seed = depth): State[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const turns: number[] = [];
    while (turns.length < depth) {
      const turn = randomBelow(random, TURNS.length);
      if (mayFollow(turns.at(-1) ?? NO_TURN, turn)) turns.push(turn);
    }
    return applyMoves(
      solvedState(3),
      turns.map((turn) => TURNS[turn]),
    );
  });
}

function prove(states: readonly State[], threads: number, env: Environment, program?: string): Batch {
  return solveAll(`--method optimal --threads ${threads}`, states, env, program);
}

function expectLengths({ solved }: Batch, lengths: readonly number[]): void {
  const wrong = solved.findIndex(({ length, optimal }, index) => !optimal || length !== lengths[index]);
  if (wrong >= 0)
    throw new Error(`Cube ${wrong + 1} got ${solved[wrong].length} moves, not a proven ${lengths[wrong]}.`);
}

function meanMs({ solved }: Batch, cubes = solved.length): number {
  return mean(solved.slice(0, cubes).map(({ ms }) => ms));
}

function row(batch: Batch): Record<string, number> {
  return {
    cubes: batch.solved.length,
    "mean s": Number((meanMs(batch) / 1000).toFixed(2)),
    "peak MB": batch.peakMegabytes,
  };
}

function printGain(title: string, fast: Batch, slow: Batch): void {
  console.log(`${title}: ${(meanMs(slow) / meanMs(fast, slow.solved.length)).toFixed(2)} × as fast`);
}

async function compareSpeeds(shipped: Environment, large: Environment): Promise<void> {
  console.log(`Random cubes that need ${DEPTH} moves…`);
  const walks = randomWalks(CUBES + SPARE_CUBES, DEPTH);
  const { solved } = prove(walks, 2, large);
  const states = walks.filter((_, index) => solved[index].length === DEPTH).slice(0, CUBES);
  const { REID_SOLVER } = process.env;
  const runs = {
    "Shipped tables, 1 thread": prove(states, 1, shipped),
    "Shipped tables, 2 threads": prove(states, 2, shipped),
    "Large table, 1 thread": prove(states, 1, large),
    "Large table, 2 threads": prove(states, 2, large),
    ...(REID_SOLVER && { "Reid's, 1 thread": await solveWithReid(REID_SOLVER, states.slice(0, REID_CUBES)) }),
  };
  for (const batch of Object.values(runs))
    expectLengths(
      batch,
      states.map(() => DEPTH),
    );

  console.table(Object.fromEntries(Object.entries(runs).map(([name, batch]) => [name, row(batch)])));
  const [shippedOne, shippedTwo, largeOne, largeTwo, reid] = Object.values(runs);
  printGain("Two threads against one, with the shipped tables", shippedTwo, shippedOne);
  printGain("Two threads against one, with the large table", largeTwo, largeOne);
  printGain("The large table on two threads, against the shipped tables on one", largeTwo, shippedOne);
  if (reid)
    printGain("The large table on two threads, against Reid's solver on the same cubes", largeTwo, reid);
  else
    console.log(
      "Reid's solver was NOT run: REID_SOLVER is not set. docs/developers/proofs.md says how to build it.",
    );
}

function readKnown(file: string): { states: State[]; lengths: number[] } {
  const { data } = Papa.parse<{ moves: string; optimal: string }>(readFileSync(file, "utf8").trim(), {
    header: true,
  });
  const known = data.filter(({ optimal }) => Number(optimal) <= DEEPEST_KNOWN);
  const lengths = known.map(({ optimal }) => Number(optimal));
  const states = known.map(({ moves }) => applyMoves(solvedState(3), algorithm(moves)));
  return { states, lengths };
}

/** Processor time, less that of the quickest run that only reads the tables, so that a busy machine matters little. */
function compareWithBaseline({ states, lengths }: Cubes, baseline: string, env: Environment): void {
  const programs = [undefined, baseline];
  const idle = [applyMoves(solvedState(3), algorithm("R"))];
  const startUps = programs.map((program) =>
    Math.min(...[1, 2, 3].map(() => prove(idle, 1, env, program).processorMs ?? NaN)),
  );
  const totals = [0, 0];
  const line = (name: string, [ours, theirs]: number[]): string =>
    `${name}: ${ours.toFixed(1)} s, the baseline ${theirs.toFixed(1)} s, ${(ours / theirs).toFixed(2)} ×`;
  for (const [index, state] of states.entries()) {
    const batches = programs.map((program) => prove([state], 1, env, program));
    const length = lengths?.[index] ?? batches[0].solved[0].length;
    const seconds = batches.map((batch, side) => {
      expectLengths(batch, [length]);
      const spent = ((batch.processorMs ?? NaN) - startUps[side]) / 1000;
      totals[side] += spent;
      return spent;
    });
    const peaks = batches.map(({ peakMegabytes }) => peakMegabytes).join(" and ");
    console.log(`${line(`${length} moves`, seconds)}; ${peaks} MB`);
  }
  console.log(line("In all", totals));
}

function checkKnown(file: string, tables: Record<string, Environment>): void {
  const { states, lengths } = readKnown(file);
  for (const [name, env] of Object.entries(tables)) {
    const batch = prove(states, 2, env);
    expectLengths(batch, lengths);
    console.log(`\n${name}, 2 threads: all ${states.length} positions got their known length`);
    const ofLength = (length: number): Batch => ({
      ...batch,
      solved: batch.solved.filter((each) => each.length === length),
    });
    console.table(Object.fromEntries(lengths.map((length) => [length, row(ofLength(length))])));
  }
}

const temporary = mkdtempSync(path.join(tmpdir(), "mofang-bench-"));
try {
  const shipped = withCacheIn(path.join(temporary, "empty"));
  const large = await withLargeTable(temporary);
  const [, , known] = process.argv;
  const { BASELINE, SEED = DEEPEST_KNOWN } = process.env;
  if (BASELINE) {
    const cubes = known
      ? readKnown(known)
      : { states: randomWalks(BASELINE_CUBES, DEEPEST_KNOWN, Number(SEED)) };
    compareWithBaseline(cubes, BASELINE, large);
  } else {
    await compareSpeeds(shipped, large);
    if (known) checkKnown(known, { "Large table": large, "Shipped tables": shipped });
  }
} finally {
  rmSync(temporary, { recursive: true });
}
