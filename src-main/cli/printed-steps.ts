import type { Palette } from "../../src-renderer/core/cube/colour";
import { algorithm, formatMoves } from "../../src-renderer/core/cube/notation";
import { partInWords, settingOf } from "../../src-renderer/core/teaching/explain";
import type { TeachingMethod } from "../../src-renderer/core/teaching/method";
import type { Solution } from "../../src-renderer/core/teaching/solution";
import type { Terminal } from "./terminal";

interface PrintedPart {
  readonly case: string;
  readonly algorithm: string;
  readonly moves: string;
  readonly text: string;
}

/** One of the `steps` of `solve --json`. */
export interface PrintedStep {
  readonly id: string;
  readonly step?: number;
  readonly moves: string;
  readonly parts: readonly PrintedPart[];
}

export function printedSteps(
  solution: Solution,
  { size, words }: TeachingMethod,
  palette: Palette,
  terminal: Terminal,
): PrintedStep[] {
  const setting = settingOf(size, palette, solution);
  return solution.steps.map(({ id, number, moves, parts }) => ({
    id,
    step: number,
    moves: formatMoves(size, moves),
    parts: parts.map((part) => ({
      case: part.case,
      algorithm: formatMoves(size, algorithm(part.algorithm, size)),
      moves: formatMoves(size, part.moves),
      text: terminal.say(partInWords(words, part, id, setting, palette)),
    })),
  }));
}
