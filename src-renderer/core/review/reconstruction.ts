import type { Move } from "../cube/move";
import { parsePrinted } from "../cube/notation";
import { readMoves } from "../cube/reading/moves";
import { applyMove, applyMoves, type Size, type State, solvedState } from "../cube/state";
import { eventOf } from "../timer/events";
import { type Solve, timesOf } from "../timer/solve";

/** Longer than any solve by hand. A review keeps the cube after every move. */
export const MOST_REVIEWED_MOVES = 10_000;

/** A solve, move by move. */
export interface Reconstruction {
  readonly size: Size;
  readonly scramble: readonly Move[];
  readonly moves: readonly Move[];
  /** For each move, the milliseconds since the start. A pasted reconstruction has none. */
  readonly times?: readonly number[];
}

/** The moves of a stored text, which may be another timer's; nothing if they do not fit the cube. */
export function movesIn(text: string, size: Size): Move[] | undefined {
  const printed = parsePrinted(size, text);
  if (printed) return printed;
  const reading = readMoves(text, size);
  return reading.ok ? reading.moves : undefined;
}

export function reconstructionOf(solve: Solve): Reconstruction | undefined {
  const { size } = eventOf(solve.puzzle);
  if (!size || solve.moves === "") return undefined;
  const scramble = movesIn(solve.scramble, size);
  const moves = movesIn(solve.moves, size);
  const times = timesOf(solve);
  return (
    scramble && moves && { size, scramble, moves, times: times.length === moves.length ? times : undefined }
  );
}

/** The cube before each move, and after the last. */
export function positionsOf({ size, scramble, moves }: Reconstruction): State[] {
  const positions = [applyMoves(solvedState(size), scramble)];
  for (const move of moves) positions.push(applyMove(positions[positions.length - 1], move));
  return positions;
}
