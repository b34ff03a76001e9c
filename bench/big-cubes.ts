// The short solver on the 4×4 to 7×7, and csTimer's solver beside the 4×4. After `npm run build`:
//   npx tsx bench/big-cubes.ts [SIZE [CUBES [SEED]]]
// Each size has a process of its own, so that the memory is that size's alone.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { lengthOf, type Move } from "../src-renderer/core/cube/move";
import { algorithm } from "../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, isSolved, type State, solvedState } from "../src-renderer/core/cube/state";
import { allMoves } from "../src-renderer/core/search/big/phases/moves";
import type { BigSize } from "../src-renderer/core/search/big/tables";
import { competitionScramble } from "../src-renderer/core/search/scramble";
import { solveShort } from "../src-renderer/core/search/short";
import { ShortTables } from "../src-renderer/core/search/short-tables";

const CUBES = { 4: 20, 5: 8, 6: 4, 7: 4 } as const;
/** Far more than it takes to mix any size. */
const MIXING_MOVES = 1000;
/** A solve may run over a little, and must not take longer than csTimer's. */
const PART_OF_PEERS_TIME = 0.95;

interface Run {
  readonly length: number;
  readonly ms: number;
}

/** Processor time, so that other programs disturb the figures less. It is the solver's clock too. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timed(size: number, work: () => readonly Move[]): Run & { moves: readonly Move[] } {
  const started = cpuMs();
  const moves = work();
  return { moves, length: lengthOf(size, moves), ms: cpuMs() - started };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function summary(runs: readonly Run[]): Record<string, number> {
  const lengths = runs.map((run) => run.length);
  const times = runs.map((run) => run.ms);
  return {
    cubes: runs.length,
    "mean moves": Number(mean(lengths).toFixed(2)),
    "most moves": Math.max(...lengths),
    "mean ms": Math.round(mean(times)),
    "worst ms": Math.round(Math.max(...times)),
  };
}

function solveAll(size: BigSize, states: readonly State[], tables: ShortTables, improveMs?: number) {
  const firsts: Run[] = [];
  const finals = states.map((state, index) => {
    const onProgress = ({ moves }: { moves: readonly Move[] }, ms: number): void => {
      firsts[index] ??= { length: lengthOf(size, moves), ms };
    };
    const run = timed(size, () => solveShort(state, tables, { now: cpuMs, improveMs, onProgress }).moves);
    if (!isSolved(applyMoves(state, run.moves))) throw new Error(`A wrong solution for ${state}`);
    return run;
  });
  return { "first solution": summary(firsts), solution: summary(finals) };
}

function mixedStates(size: BigSize, cubes: number, seed: number): State[] {
  const random = seededRandom(seed);
  const moves = allMoves(size);
  const mixing = () => Array.from({ length: MIXING_MOVES }, () => moves[randomBelow(random, moves.length)]);
  return Array.from({ length: cubes }, () => applyMoves(solvedState(size), mixing()));
}

/** csTimer's scramble is its solution of a random state, reversed. We solve the state that it makes. */
async function besideCsTimer(cubes: number, seed: number, tables: ShortTables) {
  const { default: csTimer } = await import("cstimer_module");
  csTimer.setSeed(String(seed));
  const peerRun = () =>
    timed(4, () => algorithm(csTimer.getScramble("444wca", 0).trim().replace(/\s+/g, " "), 4));
  // Its first call makes its tables.
  peerRun();
  const peerRuns = Array.from({ length: cubes }, peerRun);
  const states = peerRuns.map(({ moves }) => applyMoves(solvedState(4), moves));
  const random = seededRandom(seed);
  const peerMs = mean(peerRuns.map(({ ms }) => ms));
  return {
    ...solveAll(4, states, tables),
    "in csTimer's time": solveAll(4, states, tables, PART_OF_PEERS_TIME * peerMs).solution,
    "random-state scramble": summary(
      states.map(() => timed(4, () => competitionScramble(4, random, tables))),
    ),
    csTimer: summary(peerRuns),
  };
}

async function benchmark(size: BigSize, cubes: number, seed: number): Promise<void> {
  let tableBytes = 0;
  const started = cpuMs();
  const tables = await new ShortTables((file) => {
    const bytes = readFileSync(new URL(`../out/tables/${file}`, import.meta.url));
    tableBytes += bytes.length;
    return bytes.buffer as ArrayBuffer;
  }).load(size);
  console.log(
    `${size}×${size}: ${Math.round(tableBytes / 1e6)} MB of tables, opened in ${Math.round(cpuMs() - started)} ms`,
  );
  console.table(
    size === 4
      ? await besideCsTimer(cubes, seed, tables)
      : solveAll(size, mixedStates(size, cubes, seed), tables),
  );
  const peakMb = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  console.log(`Peak memory of the process${size === 4 ? ", with csTimer's" : ""}: ${peakMb} MB\n`);
}

const [size, cubes, seed = 1] = process.argv.slice(2).map(Number);
if (size) await benchmark(size as BigSize, cubes ?? CUBES[size as BigSize], seed);
else {
  for (const each of Object.keys(CUBES))
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], each], { stdio: "inherit" });
}
