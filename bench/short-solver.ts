// The short solver beside min2phase.js. After `npm run build`:
//   npx tsx bench/short-solver.ts [STATES [HARD_STATES]]
// The files hold a state a line. Without them it takes seeded random cubes, and the superflip.
import { readFileSync } from "node:fs";
import min2phase from "min2phase.js";
import { readTable } from "../src-main/solver/shipped-tables";
import { fromCubies, randomCubies, SOLVED_CUBIES } from "../src-renderer/core/cube/cubies";
import type { Move } from "../src-renderer/core/cube/move";
import { algorithm } from "../src-renderer/core/cube/notation";
import { seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, isSolved, type State } from "../src-renderer/core/cube/state";
import { solveShort } from "../src-renderer/core/search/short";
import { ShortTables } from "../src-renderer/core/search/short-tables";
import { mean, runNode, solveAll } from "./solvers/command-line";

type Solver = (state: State) => readonly Move[];

interface Run {
  readonly ms: number;
  readonly length: number;
}

const WARM_UP_CUBES = 50;
const TWO_THREAD_CUBES = 100;
const EQUAL_TIMES = [
  { budgetMs: 50, cubes: 200 },
  { budgetMs: 1000, cubes: 30 },
];

/** Processor time, so that other programs disturb the figures less. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timed(solver: Solver, state: State): Run {
  const started = cpuMs();
  const moves = solver(state);
  const ms = cpuMs() - started;
  if (!isSolved(applyMoves(state, moves))) throw new Error(`A wrong solution for ${state}`);
  return { ms, length: moves.length };
}

function summary(runs: readonly Run[]): Record<string, number> {
  const [times, lengths] = [runs.map((run) => run.ms), runs.map((run) => run.length)];
  return {
    cubes: runs.length,
    "mean ms": Number(mean(times).toFixed(2)),
    "worst ms": Math.round(Math.max(...times)),
    "mean moves": Number(mean(lengths).toFixed(2)),
    "most moves": Math.max(...lengths),
  };
}

function randomStates(seed: number, count: number, size: 2 | 3 = 3): State[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => fromCubies(randomCubies(random), size));
}

function statesIn(file: string): State[] {
  return readFileSync(file, "utf8").trim().split(/\s+/);
}

function ours(improveMs?: number): Solver {
  return (state) => solveShort(state, tables, { now: cpuMs, improveMs }).moves;
}

function peer(probes: number): Solver {
  return (state) =>
    algorithm(new min2phase.Search().solution(state, 20, 1e9, probes, 0).trim().replace(/ +/g, " "));
}

/** The peer counts probes, not time. Their number is steered so that its mean time meets the budget. */
function peerWithin(budgetMs: number): Solver {
  let [probesSoFar, msSoFar, unspentMs] = [0, 0, 0];
  const probing = (state: State, probes: number): readonly Move[] => {
    const started = cpuMs();
    const moves = peer(probes)(state);
    probesSoFar += probes;
    msSoFar += cpuMs() - started;
    return moves;
  };
  for (const state of randomStates(3, 3)) probing(state, 10 * budgetMs);
  return (state) => {
    const msBefore = msSoFar;
    // What one cube leaves over or overdraws is spread over the next few.
    const moves = probing(state, Math.round(((budgetMs + unspentMs / 4) * probesSoFar) / msSoFar));
    unspentMs += budgetMs - (msSoFar - msBefore);
    return moves;
  };
}

/** The two take turns, cube by cube, so a busy moment costs both alike. */
function compare(title: string, states: readonly State[], own: Solver, other: Solver): void {
  const pairs = states.map((state) => [timed(own, state), timed(other, state)]);
  const [ownRuns, otherRuns] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const ratio = mean(ownRuns.map((run) => run.ms)) / mean(otherRuns.map((run) => run.ms));
  const gain = mean(pairs.map(([a, b]) => a.length - b.length));
  console.log(
    `\n${title}: ${ratio.toFixed(2)} × the peer's time, ${gain.toFixed(2)} moves against its length`,
  );
  console.table({ Mofang: summary(ownRuns), "min2phase.js": summary(otherRuns) });
}

function onTwoThreads(states: readonly State[], ms: number): Record<string, number> {
  const { solved, peakMegabytes } = solveAll(`--method short --threads 2 --time ${ms}`, states);
  return { ...summary(solved), "peak MB": peakMegabytes };
}

const [statesFile, hardFile] = process.argv.slice(2);
const states = statesFile ? statesIn(statesFile) : randomStates(1, 1000);
const superflip = fromCubies({ ...SOLVED_CUBIES, flips: SOLVED_CUBIES.flips.map(() => 1) });

const started = performance.now();
const tables = await new ShortTables((file) => readTable(new URL("../out/", import.meta.url), file)).load(3);
ours()(states[0]);
console.log(
  `First answer, with reading the tables: ${Math.round(performance.now() - started)} ms by the clock`,
);

min2phase.initFull();
for (const state of randomStates(2, WARM_UP_CUBES)) for (const solver of [ours(), peer(0)]) solver(state);

compare("First solution of at most 20 moves", states, ours(), peer(0));
for (const { budgetMs, cubes } of EQUAL_TIMES)
  compare(`${budgetMs} ms a cube`, states.slice(0, cubes), ours(budgetMs), peerWithin(budgetMs));

const peerAlone = `const peer = require("min2phase.js"); peer.initFull(); peer.solve("${states[0]}")`;
console.log("\nPeak memory of a process that solves one cube on one thread, in MB");
console.table({
  Mofang: solveAll("--method short", [states[0]]).peakMegabytes,
  "min2phase.js": runNode(["--input-type=commonjs", "--eval", peerAlone]).peakMegabytes,
  "Node alone": runNode(["--eval", "0"]).peakMegabytes,
});

console.log("\nWithout a peer: the command line on two threads, by the clock");
console.table({
  "1 s a cube": onTwoThreads(states.slice(0, TWO_THREAD_CUBES), 1000),
  "Hard positions": onTwoThreads(hardFile ? statesIn(hardFile) : [superflip], 0),
  "2×2": onTwoThreads(randomStates(4, 1000, 2), 0),
});
