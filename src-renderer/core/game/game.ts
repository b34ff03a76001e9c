import type { Palette } from "../cube/colour";
import type { Face } from "../cube/face";
import { AXIS_OF } from "../cube/face";
import { withoutRotations } from "../cube/hold";
import { countTurns, invertMoves, layerMove, type Move, sameMove, simplify } from "../cube/move";
import { applyMoves, type Size, type State, sizeOf } from "../cube/state";
import {
  type Author,
  branch,
  EMPTY_HISTORY,
  type Entry,
  entriesOf,
  entryAt,
  type History,
  movesOf,
} from "./history";

/** The last solution that the player asked for, and where in the history it begins. */
export interface Help {
  /** A method's id; or "short", "optimal", "retrace" or "reconstruction". */
  readonly method: string;
  readonly from: number;
  readonly firstColour?: Face;
}

export interface Practice {
  readonly method: string;
  readonly step: string;
  /** The one case of that step that is being practised. */
  readonly case?: string;
  readonly firstColour: Face;
}

/** A reconstruction's remark, which stands after the first `at` entries of the history. */
export interface MoveComment {
  readonly at: number;
  readonly text: string;
}

/** What is known of a game besides its moves. Undo changes none of it. */
export interface Marks {
  readonly assisted: boolean;
  /** It has been solved once, so undoing a turn and making it again is no second win. */
  readonly won?: boolean;
  /** The colours of the player's own cube, where it was entered. */
  readonly palette?: Palette;
  readonly help?: Help;
  readonly practice?: Practice;
  readonly comments?: readonly MoveComment[];
}

/** A start, a history and a cursor. The rest follows from them and is carried along for speed. */
export interface Game {
  readonly size: Size;
  readonly start: State;
  readonly history: History;
  readonly cursor: number;
  readonly marks: Marks;
  readonly position: State;
  /** The scramble opens the history, and undo stops at its end. */
  readonly scrambleLength: number;
  /** The turns between the scramble and the cursor, as `countTurns` counts them. */
  readonly moveCount: number;
}

/** A move made for another size could not be stored, so it must never enter a history. */
function checkMove(size: Size, move: Move): void {
  const { face, first, last, turns } = move;
  const hasLayers =
    Number.isInteger(first) && Number.isInteger(last) && first >= 1 && first <= last && last <= size;
  if (!hasLayers || !sameMove(move, layerMove(size, face, first, last, turns)))
    throw new RangeError(`A ${size}×${size} cube has no move ${JSON.stringify(move)}`);
}

export function newGame(start: State, scramble: readonly Move[] = [], marks: Partial<Marks> = {}): Game {
  for (const move of scramble) checkMove(sizeOf(start), move);
  return {
    size: sizeOf(start),
    start,
    history: branch(
      EMPTY_HISTORY,
      0,
      scramble.map((move) => ({ move, by: "scramble" })),
    ),
    cursor: scramble.length,
    marks: { assisted: false, ...marks },
    position: applyMoves(start, scramble),
    scrambleLength: scramble.length,
    moveCount: 0,
  };
}

/** The moves that lead from the cursor to another place in the history. */
export function movesTo(game: Game, cursor: number): Move[] {
  return cursor >= game.cursor
    ? movesOf(game.history, game.cursor, cursor)
    : invertMoves(movesOf(game.history, cursor, game.cursor));
}

/** What the moves from `from` to `to` add to the count. The first may complete a half turn about its axis. */
function turnsAdded({ size, history, scrambleLength }: Game, from: number, to: number): number {
  if (from === to) return 0;
  const axisAt = (index: number): number => AXIS_OF[entryAt(history, index).move.face];
  let start = from;
  while (start > scrambleLength && axisAt(start - 1) === axisAt(from)) start--;
  return countTurns(size, movesOf(history, start, to)) - countTurns(size, movesOf(history, start, from));
}

export function seek(game: Game, wanted: number): Game {
  const cursor = Math.min(game.history.length, Math.max(game.scrambleLength, wanted));
  const moves = movesTo(game, cursor);
  const moveCount =
    game.moveCount +
    (cursor > game.cursor ? turnsAdded(game, game.cursor, cursor) : -turnsAdded(game, cursor, game.cursor));
  return { ...game, cursor, position: applyMoves(game.position, moves), moveCount };
}

/** Drops the marks that speak of moves after the cursor. */
function marksUpToCursor({ marks, cursor }: Game): Marks {
  const { help, comments } = marks;
  return {
    ...marks,
    ...(help && help.from > cursor && { help: undefined }),
    ...(comments?.some(({ at }) => at > cursor) && { comments: comments.filter(({ at }) => at <= cursor) }),
  };
}

/** Puts entries after the cursor, in place of whatever could be redone, and plays none of them. */
export function withFuture(game: Game, entries: readonly Entry[]): Game {
  for (const { move } of entries) checkMove(game.size, move);
  return { ...game, marks: marksUpToCursor(game), history: branch(game.history, game.cursor, entries) };
}

export function play(game: Game, moves: readonly Move[], by: Author = "player"): Game {
  return seek(
    withFuture(
      game,
      moves.map((move) => ({ move, by })),
    ),
    game.cursor + moves.length,
  );
}

export function withMarks(game: Game, marks: Partial<Marks>): Game {
  return { ...game, marks: { ...game.marks, ...marks } };
}

/** Lays a solution out ahead of the cursor, so that watching it is redoing it. */
export function withSolution(game: Game, moves: readonly Move[], help: Omit<Help, "from">): Game {
  const ahead = withFuture(
    game,
    moves.map((move) => ({ move, by: "solver" })),
  );
  return withMarks(ahead, { assisted: true, help: { ...help, from: game.cursor } });
}

/** The last solution, for as long as the player has not replaced any of it. */
export function solutionAhead({ history, marks: { help } }: Game): Move[] | undefined {
  const entries = help ? entriesOf(history, help.from) : [];
  return entries.length > 0 && entries.every(({ by }) => by === "solver")
    ? entries.map(({ move }) => move)
    : undefined;
}

/** The history up to the cursor backwards, without whole-cube turns and with its detours cancelled. */
export function retrace(game: Game): Move[] {
  return simplify(withoutRotations(game.size, invertMoves(movesOf(game.history, 0, game.cursor))));
}
