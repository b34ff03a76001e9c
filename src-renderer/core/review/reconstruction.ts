import type { Move } from "../cube/move";
import { parsePrinted } from "../cube/notation";
import { readMoves } from "../cube/reading/moves";
import { applyMove, applyMoves, type Size, type State, solvedState } from "../cube/state";
import { type EventId, eventOf } from "../timer/events";
import { type Solve, timesOf } from "../timer/solve";

/** Longer than any solve by hand. A review keeps the cube after every move. */
export const MOST_REVIEWED_MOVES = 10_000;

/** A solve, move by move. */
export interface Reconstruction {
  readonly size: Size;
  readonly scramble: readonly Move[];
  readonly moves: readonly Move[];
  /** For each move, the milliseconds since the start, where they were recorded. */
  readonly times?: readonly number[];
  /** The id of the recorded solve that it is. */
  readonly solve?: string;
}

/** The moves of a stored text, which may be another timer's; nothing if they do not fit the cube. */
export function movesIn(text: string, size: Size): Move[] | undefined {
  const printed = parsePrinted(size, text);
  if (printed) return printed;
  const reading = readMoves(text, size);
  return reading.ok ? reading.moves : undefined;
}

/** Nothing unless the solve is of a cube and has its scramble. One that was timed by hand has no moves. */
export function reconstructionOf(solve: Solve): Reconstruction | undefined {
  const { size } = eventOf(solve.puzzle);
  const scramble = size && movesIn(solve.scramble, size);
  const moves = size && movesIn(solve.moves, size);
  if (!size || !scramble?.length || !moves) return undefined;
  const times = timesOf(solve);
  const isTimed = times.length === moves.length && times.some((time) => time > 0);
  return { size, scramble, moves, times: isTimed ? times : undefined, solve: solve.id };
}

/** Whether an event's solves begin with a cross on a 3×3, planned from the scramble. */
export function hasCross(event: EventId): boolean {
  return ["333", "333oh", "333ft"].includes(event);
}

/** The cube before each move, and after the last. */
export function positionsOf({ size, scramble, moves }: Reconstruction): State[] {
  const positions = [applyMoves(solvedState(size), scramble)];
  for (const move of moves) positions.push(applyMove(positions[positions.length - 1], move));
  return positions;
}
