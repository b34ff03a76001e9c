// A puzzle counts twists between two neighbouring layers, so what a solution costs does not depend on how it
// was entered. Part of the cube is taken to stand still: the centres, or on an even cube the DBL corner.
import { AXES, AXIS_OF, faceOn, OPPOSITE } from "../cube/face";
import { HOME, type Hold, invertHold, moveThrough, turnHold } from "../cube/hold";
import { invertMove, layerMove, type Move, rotation, simplify } from "../cube/move";
import { applyMoves } from "../cube/state";
import { goalsOf, masked, type Puzzle, type Rules, rulesOf, startOf } from "./puzzle";

/** What a player's moves come to. */
export interface Line {
  /** As if the cube were still held as at the start. Each counts one. */
  readonly turns: readonly Move[];
  /** How the cube is held after them. */
  readonly hold: Hold;
}

function holdsStillPart(size: number, { face, last }: Move): boolean {
  return size % 2 === 1 ? 2 * last > size : last === size || face !== faceOn(AXIS_OF[face], 1);
}

/** The same twist, made by turning the rest of the cube. */
function fromOtherSide(size: number, { face, last, turns }: Move): Move {
  return layerMove(size, OPPOSITE[face], 1, size - last, turns);
}

/** Inner layers turn as a block does, less the block outside them. */
function outerBlocksOf(move: Move): Move[] {
  const block = { ...move, first: 1 };
  return move.first === 1 ? [block] : [block, invertMove({ ...block, last: move.first - 1 })];
}

export function lineOf(size: number, moves: readonly Move[]): Line {
  let hold = HOME;
  const turns = moves.flatMap(outerBlocksOf).flatMap((block) => {
    const turn = moveThrough(size, hold, block);
    if (!holdsStillPart(size, turn)) return [turn];
    hold = turnHold(hold, rotation(size, block.face, block.turns));
    return turn.last === size ? [] : [fromOtherSide(size, turn)];
  });
  return { turns: simplify(turns), hold };
}

/** A turn of a line as the player would make it now: the thinner side, or of two equals the one in view. */
export function asHeld(size: number, hold: Hold, turn: Move): Move {
  const move = moveThrough(size, invertHold(hold), turn);
  const isInView = move.face === faceOn(AXIS_OF[move.face], 1);
  return 2 * move.last < size || (2 * move.last === size && isInView) ? move : fromOtherSide(size, move);
}

export function allows({ faces, halfTurnsOnly }: Rules, turn: Move): boolean {
  return (faces?.includes(turn.face) ?? true) && (!halfTurnsOnly || turn.turns === 2);
}

/** Every turn that the rules allow, with those about one axis together. */
export function turnsOf(rules: Rules): Move[] {
  const { size } = rules;
  const depths = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return AXES.flatMap((axis) =>
    depths.flatMap((depth) =>
      [1, 3, 2].flatMap((turns) => lineOf(size, [layerMove(size, faceOn(axis, 1), 1, depth, turns)]).turns),
    ),
  ).filter((turn) => allows(rules, turn));
}

/** The turn that breaks the rules. A half turn may be entered as two quarters, so the last may be under way. */
export function foulIn(rules: Rules, turns: readonly Move[]): Move | undefined {
  const axes = turns.map(({ face }) => AXIS_OF[face]);
  const lastRun = axes.findLastIndex((axis) => axis !== axes.at(-1)) + 1;
  return turns.find((turn, index) => !allows(rules, index < lastRun ? turn : { ...turn, turns: 2 }));
}

export function isSolvedBy(puzzle: Puzzle, turns: readonly Move[]): boolean {
  const rules = rulesOf(puzzle.kind);
  const position = masked(rules.goal, applyMoves(startOf(puzzle), turns));
  return turns.every((turn) => allows(rules, turn)) && goalsOf(puzzle).includes(position);
}
