// A smart cube senses its six faces turning about its core, and nothing else. To it M is R L', Rw is L,
// and a rotation is nothing. This translates between those turns and moves as a player makes them.
import { AXIS_OF, type Face, mapFaces, OPPOSITE } from "../cube/face";
import { type Hold, invertHold, moveThrough, rotationsTo, turnHold } from "../cube/hold";
import {
  faceMove,
  invertMove,
  isRotation,
  layerMove,
  type Move,
  sameMove,
  simplify,
  type Turns,
} from "../cube/move";
import { applyMoves, centreOf, type State } from "../cube/state";

/** The two faces of a slice turn are reported within this. */
const SLICE_MS = 100;

/** Which centre a 3×3 has on top, in front and so on. */
export function holdOf(position: State): Hold {
  return mapFaces((place) => centreOf(position, place));
}

/** A position as a smart cube would report it. */
export function upright(position: State): State {
  return applyMoves(position, rotationsTo(3, invertHold(holdOf(position))));
}

/** An upright state, held so. */
export function heldAs(state: State, hold: Hold): State {
  return applyMoves(state, rotationsTo(3, hold));
}

/** A reported turn, as the player who holds the cube so would name it. */
export function asHeld(hold: Hold, turn: Move): Move {
  return moveThrough(3, invertHold(hold), turn);
}

const turnsCore = ({ first, last }: Move): boolean => first <= 2 && last >= 2;

export function holdAfter(hold: Hold, move: Move): Hold {
  return turnsCore(move) ? turnHold(hold, move) : hold;
}

/** The turns that a cube held so reports for a move. */
export function reportedFor(hold: Hold, move: Move): Move[] {
  const core = Number(turnsCore(move));
  const turn = (face: Face, sense: number): Move[] =>
    sense === 0 ? [] : [faceMove(hold[face], ((4 + sense * move.turns) % 4) as Turns)];
  return [
    ...turn(move.face, Number(move.first === 1) - core),
    ...turn(OPPOSITE[move.face], core - Number(move.last === 3)),
  ];
}

/** A half turn is made as two quarters, either way round. */
export function quartersOf(move: Move): Move[] {
  return move.turns === 2 ? [1, 3].map((turns) => ({ ...move, turns: turns as Turns })) : [move];
}

export function inQuarters(move: Move): Move[] {
  return move.turns === 2 ? new Array(2).fill(quartersOf(move)[0]) : [move];
}

export interface MovesMeant {
  readonly moves: readonly Move[];
  /** The reported turns that these moves do not account for. */
  readonly rest: readonly Move[];
}

/**
 * Reads the first of some reported turns as the next of the `asked` moves, with any rotations before it,
 * or else as a plain turn of a face. Gives nothing while they may be one side of an asked slice.
 */
export function readAsAsked(
  hold: Hold,
  turns: readonly Move[],
  asked: readonly Move[],
): MovesMeant | undefined {
  const plain = { moves: [asHeld(hold, turns[0])], rest: turns.slice(1) };
  const index = asked.findIndex((move) => !isRotation(3, move));
  if (index < 0) return plain;
  const [rotations, move] = [asked.slice(0, index), asked[index]];
  const turned = rotations.reduce(turnHold, hold);
  const sides = reportedFor(turned, move);
  if (!turns.every(({ face }) => sides.some((side) => side.face === face))) return plain;
  for (const quarter of quartersOf(move)) {
    const found = reportedFor(turned, quarter).map((side) => turns.findIndex((turn) => sameMove(turn, side)));
    if (!found.includes(-1))
      return { moves: [...rotations, quarter], rest: turns.filter((_, at) => !found.includes(at)) };
  }
  // The sides of a half turn of a slice may each go either way round.
  const made = simplify(turns);
  const isWanted = (turn: Move): boolean => sides.some((side) => sameMove(side, turn));
  if (made.length === sides.length && made.every(isWanted)) return { moves: [...rotations, move], rest: [] };
  return made.length > 0 && (move.turns === 2 || made.every(isWanted)) ? undefined : plain;
}

export interface TimedMoves {
  readonly moves: readonly Move[];
  readonly times: readonly number[];
}

/** Where nothing was asked for, opposite faces that turn together the same way are a slice. */
export function withSlices(start: Hold, { moves: turns, times: made }: TimedMoves): TimedMoves {
  const [moves, times]: [Move[], number[]] = [[], []];
  let hold = start;
  for (let index = 0; index < turns.length; index++) {
    const [turn, next] = [turns[index], turns.at(index + 1)];
    const isSlice =
      next?.face === OPPOSITE[turn.face] &&
      next.turns === invertMove(turn).turns &&
      made[index + 1] - made[index] <= SLICE_MS;
    const seen = asHeld(hold, turn);
    const move = isSlice ? layerMove(3, seen.face, 2, 2, -seen.turns) : seen;
    if (isSlice) index++;
    moves.push(move);
    times.push(made[index]);
    hold = holdAfter(hold, move);
  }
  return { moves, times };
}

/** The turns at the head of a sequence that can be made in any order. */
export function leadingParallel(turns: readonly Move[]): readonly Move[] {
  const end = turns.findIndex(({ face }) => AXIS_OF[face] !== AXIS_OF[turns[0].face]);
  return end < 0 ? turns : turns.slice(0, end);
}
