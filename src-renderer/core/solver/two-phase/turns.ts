import { type Face, OPPOSITE, SIGN_OF } from "../../cube/face";
import { faceMove, type Move, type Turns } from "../../cube/move";

const turnsOf = (faces: string, amounts: readonly Turns[]): Move[] =>
  [...faces].flatMap((face) => amounts.map((amount) => faceMove(face as Face, amount)));

/** The search knows a turn by its index here. The ten turns of phase two come first. */
export const TURNS: readonly Move[] = [
  ...turnsOf("UD", [1, 2, 3]),
  ...turnsOf("RLFB", [2]),
  ...turnsOf("RLFB", [1, 3]),
];

export const TURN_COUNT = 18;
export const PHASE_TWO_TURN_COUNT = 10;

/** Stands for the turn before the first. */
export const NO_TURN = TURN_COUNT;

/** A set of turns, a bit for each. */
export type TurnSet = number;

export const ALL_TURNS: TurnSet = (1 << TURN_COUNT) - 1;
export const PHASE_TWO_TURNS: TurnSet = (1 << PHASE_TWO_TURN_COUNT) - 1;

/** One turn of a set that is not empty; `turns &= turns - 1` drops that same one. */
export function firstTurn(turns: TurnSet): number {
  return 31 - Math.clz32(turns & -turns);
}

/** What is worth trying after a turn: never the same face, and opposite faces in one order only. */
export function followersOf({ face }: Move): TurnSet {
  const isWasted = (next: Face): boolean => next === face || (next === OPPOSITE[face] && SIGN_OF[next] > 0);
  return TURNS.reduce((turns, next, turn) => (isWasted(next.face) ? turns : turns | (1 << turn)), 0);
}
