import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Face } from "../../src-renderer/core/cube/face";
import { slotFacelets } from "../../src-renderer/core/cube/geometry";
import { faceMove } from "../../src-renderer/core/cube/move";
import { applyMove, type State, solvedState } from "../../src-renderer/core/cube/state";
import type { Batch, Solved } from "./command-line";

/** It takes a cube as the stickers in these slots. */
const SLOTS = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR".split(" ");

function lineOf(state: State): string {
  const stickersIn = (slot: string): string =>
    slotFacelets(3, [...slot] as Face[])
      .map((facelet) => state[facelet])
      .join("");
  return `${SLOTS.map(stickersIn).join(" ")}\n`;
}

/** Only Linux tells it. */
function peakMegabytesOf(pid: number | undefined): number {
  const file = `/proc/${pid}/status`;
  const kilobytes = existsSync(file) ? readFileSync(file, "utf8").match(/VmHWM:\s*(\d+)/)?.[1] : undefined;
  return Math.round((Number(kilobytes) * 1024) / 1e6);
}

/** Michael Reid's optimal solver, built as docs/developers/proofs.md says. The making of its table stays off the clock. */
export async function solveWithReid(program: string, states: readonly State[]): Promise<Batch> {
  const child = spawn(program, [], { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const solve = async (state: State): Promise<Solved> => {
    const started = performance.now();
    child.stdin.write(lineOf(state));
    for (;;) {
      const { value: line, done } = await lines.next();
      if (done || /quarter turn metric|finding all/.test(line))
        throw new Error(`${program} is not Reid's solver, set to face turns and to one solution.`);
      const length = line.match(/\((\d+)f\*/)?.[1];
      if (length) return { ms: performance.now() - started, length: Number(length), optimal: true };
    }
  };
  try {
    await solve(applyMove(solvedState(3), faceMove("R", 1)));
    const solved: Solved[] = [];
    for (const state of states) solved.push(await solve(state));
    return { solved, peakMegabytes: peakMegabytesOf(child.pid) };
  } finally {
    child.kill();
  }
}
