import { formatMoves, parsePrinted } from "../../src-renderer/core/cube/notation";
import { eventOf } from "../../src-renderer/core/timer/events";
import type { Solve } from "../../src-renderer/core/timer/solve";

/** Solves of a big cube were once stored with `M`, `E` and `S` for all its inner layers, which no other program means. */
export function withStandardMoves<Kept extends Solve>(solve: Kept): Kept {
  const { size = 3 } = eventOf(solve.puzzle);
  const respelt = (text: string): string => {
    const moves = size > 3 && /[MES]/.test(text) ? parsePrinted(size, text) : undefined;
    return moves ? formatMoves(size, moves) : text;
  };
  return { ...solve, scramble: respelt(solve.scramble), moves: respelt(solve.moves) };
}
