import { type Palette, STANDARD_PALETTE } from "../../src-renderer/core/cube/colour";
import { normalise } from "../../src-renderer/core/cube/diagnosis/normalise";
import { lengthOf, type Move } from "../../src-renderer/core/cube/move";
import { formatMoves } from "../../src-renderer/core/cube/notation";
import type { Lesson } from "../../src-renderer/core/solver/seven-step/solution";
import { solveSeven, solveSevenShort } from "../../src-renderer/core/solver/seven-step/solve";
import { solveShort } from "../../src-renderer/core/solver/short";
import { explainPart } from "../../src-renderer/shared/explain";
import { sentences } from "../../src-renderer/shared/i18n/text";
import { tables } from "./tables";
import type { Terminal } from "./terminal";
import type { Solvable } from "./verdict";

export const METHODS = ["seven", "seven-short", "short"] as const;
export type Method = (typeof METHODS)[number];

interface PrintedStep {
  readonly step: number;
  readonly moves: string;
  readonly parts: readonly { readonly case: string; readonly moves: string; readonly text: string }[];
}

/** What `solve --json` prints. */
export interface PrintedSolution {
  readonly moves: string;
  readonly length: number;
  readonly ms: number;
  readonly optimal?: boolean;
  readonly steps?: readonly PrintedStep[];
}

function printedSteps({ steps }: Lesson, size: number, palette: Palette, terminal: Terminal): PrintedStep[] {
  return steps.map(({ step, moves, parts }) => ({
    step,
    moves: formatMoves(size, moves),
    parts: parts.map((part) => {
      const { where, recognise, how } = explainPart(part, palette);
      return {
        case: part.case,
        moves: formatMoves(size, part.moves),
        text: terminal.say(sentences(where, recognise, how)),
      };
    }),
  }));
}

/** Solves a 2×2 or 3×3. */
export function solutionOf(
  cube: Solvable,
  method: Method,
  improveMs: number,
  terminal: Terminal,
): PrintedSolution {
  const { size } = cube;
  const { state, palette } = normalise(cube.state, cube.palette ?? STANDARD_PALETTE);
  // Reading the tables is start-up, and stays off the clock.
  if (method === "short" && size === 3) tables();
  const started = performance.now();
  const summary = (moves: readonly Move[]): PrintedSolution => ({
    moves: formatMoves(size, moves),
    length: lengthOf(size, moves),
    ms: Math.round((performance.now() - started) * 100) / 100,
  });
  if (method === "short") {
    const { moves, optimal } = solveShort(state, tables, { now: () => performance.now(), improveMs });
    return { ...summary(moves), optimal };
  }
  const lesson = (method === "seven" ? solveSeven : solveSevenShort)(state);
  return { ...summary(lesson.moves), steps: printedSteps(lesson, size, palette, terminal) };
}
