import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { algorithm } from "../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, type State, sizeOf } from "../../src-renderer/core/cube/state";

const MOFANG = fileURLToPath(new URL("../../out/cli/mofang.js", import.meta.url));
const TELL_PEAK = new URL("peak-memory.js", import.meta.url).href;

export interface Solved {
  readonly ms: number;
  readonly length: number;
  readonly optimal: boolean;
}

export interface Batch {
  readonly solved: readonly Solved[];
  readonly peakMegabytes: number;
  /** Of the whole process, start-up and all. */
  readonly processorMs?: number;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Runs Node with these arguments, and gives its output, the most memory that it held, and its processor time. */
export function runNode(
  args: readonly string[],
  input = "",
  env = process.env,
): { out: string; peakMegabytes: number; processorMs: number } {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", TELL_PEAK, ...args], {
    input,
    env,
    encoding: "utf8",
  });
  if (status !== 0 || stderr.includes("damaged")) throw new Error(stderr);
  return {
    out: stdout,
    peakMegabytes: Math.round((Number(stderr.match(/^peak (\d+)/m)?.[1]) * 1024) / 1e6),
    processorMs: Number(stderr.match(/^processor (\d+)/m)?.[1]) / 1000,
  };
}

export function runMofang(
  args: string,
  input = "",
  env = process.env,
  program = MOFANG,
): ReturnType<typeof runNode> {
  return runNode([program, ...args.split(" "), "--lang", "en"], input, env);
}

/** Solves the cubes with the built command line, and checks every solution. Times are by the clock. */
export function solveAll(
  options: string,
  states: readonly State[],
  env = process.env,
  program = MOFANG,
): Batch {
  const { out, ...costs } = runMofang(`solve --batch --json ${options}`, states.join("\n"), env, program);
  const solved = out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  states.forEach((state, index) => {
    if (!isSolved(applyMoves(state, algorithm(solved[index].moves, sizeOf(state)))))
      throw new Error(`A wrong solution for ${state}`);
  });
  return { solved, ...costs };
}
