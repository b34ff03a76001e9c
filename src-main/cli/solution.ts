import { canProve } from "../../src-renderer/core/abilities";
import { STANDARD_PALETTE } from "../../src-renderer/core/cube/colour";
import { normalise } from "../../src-renderer/core/cube/diagnosis/normalise";
import { lengthOf, type Move } from "../../src-renderer/core/cube/move";
import { formatMoves } from "../../src-renderer/core/cube/notation";
import type { Size } from "../../src-renderer/core/cube/state";
import { methodFor } from "../../src-renderer/core/methods";
import type { Aim } from "../../src-renderer/core/search/optimal/searcher";
import { type Difference, differenceOf, letteredLike } from "../../src-renderer/core/search/pattern";
import { usualColourOf } from "../../src-renderer/core/teaching/explain";
import { searchText } from "../../src-renderer/shared/i18n/search";
import { Failure } from "./failure";
import { type PrintedStep, printedSteps } from "./printed-steps";
import type { Searching } from "./searching";
import type { Terminal } from "./terminal";
import type { Solvable } from "./verdict";

/** What `solve --json` prints. */
export interface PrintedSolution {
  readonly moves: string;
  readonly length: number;
  readonly ms: number;
  readonly optimal?: boolean;
  readonly atLeast?: number;
  readonly steps?: readonly PrintedStep[];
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

export function teaching(id: string, known: readonly string[] | undefined, terminal: Terminal): Solve {
  return async (cube) => {
    const { size } = cube;
    const { state, palette } = normalise(cube.state, cube.palette ?? STANDARD_PALETTE);
    const method = methodFor({ id, size, repertoire: { known } });
    method.prepare?.();
    const started = performance.now();
    const solution = method.solve(state, {
      usualColour: usualColourOf(palette),
    });
    return {
      ...summaryOf(size, solution.moves, started),
      steps: printedSteps(solution, method, palette, terminal),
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
    if (aim === "optimal" && !canProve(size)) throw new Failure(searchText.tooLargeToProve(size));
    const { state, rotations } = taskOf(cube, pattern);
    // Reading the tables and starting the threads is start-up, and stays off the clock.
    await searching.prepare(size, aim, ms);
    const started = performance.now();
    const { moves, atLeast } = await searching.solve({ state, aim, ms });
    const solution = {
      ...summaryOf(size, [...moves, ...rotations], started),
      optimal: atLeast === lengthOf(size, moves),
    };
    return aim === "optimal" ? { ...solution, atLeast } : solution;
  };
}
