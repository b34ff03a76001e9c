import { FACES } from "../cube/face";
import { regrips } from "../cube/hold";
import { faceMove, invertMoves, type Move, type Turns } from "../cube/move";
import { type Random, randomBelow, shuffled } from "../cube/random";
import { applyMoves, isSolved, type Size, solvedState } from "../cube/state";
import { type Game, newGame, play } from "./game";
import { movesOf } from "./history";

/** Turning a solved cube and turning it back is no win. */
const FEWEST_MOVES = 8;

/** No whole scramble is shorter. */
const SHORTEST_SCRAMBLES: Readonly<Record<Size, number>> = { 2: 4, 3: 14, 4: 30, 5: 40, 6: 50, 7: 60 };

/** A quarter turn of each of the three faces in view, which anyone can undo by looking. */
export function easyScramble(random: Random): Move[] {
  return shuffled(random, FACES.slice(0, 3)).map((face) =>
    faceMove(face, (1 + 2 * randomBelow(random, 2)) as Turns),
  );
}

/** Whether the moves between two moments of a game have won it. */
export function wins(before: Game, after: Game): boolean {
  const wasMixedUp = after.scrambleLength > 0 || !isSolved(after.start) || after.moveCount >= FEWEST_MOVES;
  return wasMixedUp && isSolved(after.position) && !isSolved(before.position);
}

/** The game with its first moves taken for its scramble. */
export function withScramble(game: Game, length: number): Game {
  if (length === 0) return game;
  const moves = movesOf(game.history, 0, game.cursor);
  return play(newGame(game.start, moves.slice(0, length), game.marks), moves.slice(length));
}

/** Only then does its time compare with others. */
export function hasWholeScramble({ size, scrambleLength }: Game): boolean {
  return scrambleLength >= SHORTEST_SCRAMBLES[size];
}

/** A won game as a scramble and a solution. A cube that was entered is set up by its solution backwards. */
export function storyOf({ size, start, position, history, scrambleLength, cursor }: Game): {
  readonly scramble: Move[];
  readonly moves: Move[];
} {
  const moves = movesOf(history, scrambleLength, cursor);
  if (start === solvedState(size)) return { scramble: movesOf(history, 0, scrambleLength), moves };
  const held = regrips(size).find(({ rotations }) => applyMoves(solvedState(size), rotations) === position);
  return { scramble: [...(held?.rotations ?? []), ...invertMoves(moves)], moves };
}
