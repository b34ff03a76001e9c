import { type Palette, STANDARD_PALETTE } from "../../src-renderer/core/cube/colour";
import { normalise } from "../../src-renderer/core/cube/diagnosis/normalise";
import { lengthOf, type Move } from "../../src-renderer/core/cube/move";
import { formatMoves } from "../../src-renderer/core/cube/notation";
import type { Size } from "../../src-renderer/core/cube/state";
import type { Aim } from "../../src-renderer/core/solver/optimal/searcher";
import { type Difference, differenceOf, letteredLike } from "../../src-renderer/core/solver/pattern";
import type { Lesson } from "../../src-renderer/core/solver/seven-step/solution";
import { solveSeven, solveSevenShort } from "../../src-renderer/core/solver/seven-step/solve";
import { explainPart } from "../../src-renderer/shared/explain";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { searchText } from "../../src-renderer/shared/i18n/search";
import { sentences } from "../../src-renderer/shared/i18n/text";
import { Failure } from "./failure";
import type { Searching } from "./searching";
import type { Terminal } from "./terminal";
import type { Solvable } from "./verdict";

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
  readonly atLeast?: number;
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

function summaryOf(size: Size, moves: readonly Move[], started: number): PrintedSolution {
  return {
    moves: formatMoves(size, moves),
    length: lengthOf(size, moves),
    ms: Math.round((performance.now() - started) * 100) / 100,
  };
}

/** Throws a `Failure` for a cube that the request does not fit. */
export type Solve = (cube: Solvable) => Promise<PrintedSolution>;

export function teaching(method: "seven" | "seven-short", terminal: Terminal): Solve {
  return async (cube) => {
    const { size } = cube;
    if (size > 3) throw new Failure(cli.noSolver(size));
    const { state, palette } = normalise(cube.state, cube.palette ?? STANDARD_PALETTE);
    const started = performance.now();
    const lesson = (method === "seven" ? solveSeven : solveSevenShort)(state);
    return {
      ...summaryOf(size, lesson.moves, started),
      steps: printedSteps(lesson, size, palette, terminal),
    };
  };
}

/** What has to be solved: the cube itself, or its difference from a pattern. */
function taskOf(cube: Solvable, pattern: Solvable | undefined): Difference {
  if (!pattern) return { state: normalise(cube.state, STANDARD_PALETTE).state, rotations: [] };
  if (pattern.size !== cube.size) throw new Failure(searchText.patternSize(cube.size, pattern.size));
  const difference = differenceOf(cube.state, letteredLike(cube, pattern));
  if (!difference) throw new Failure(searchText.patternColours);
  return difference;
}

export function searchingFor(
  aim: Aim,
  ms: number | undefined,
  pattern: Solvable | undefined,
  searching: Searching,
): Solve {
  return async (cube) => {
    const { size } = cube;
    if (size > 3)
      throw new Failure(aim === "optimal" ? searchText.tooLargeToProve(size) : cli.noSolver(size));
    const { state, rotations } = taskOf(cube, pattern);
    // Reading the tables and starting the threads is start-up, and stays off the clock.
    await searching.prepare(size, aim, ms);
    const started = performance.now();
    const { moves, atLeast } = await searching.solve({ state, aim, ms });
    const solution = {
      ...summaryOf(size, [...moves, ...rotations], started),
      optimal: atLeast === moves.length,
    };
    return aim === "optimal" ? { ...solution, atLeast } : solution;
  };
}
