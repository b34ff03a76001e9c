import { type Cubies, cubiesAfter } from "../../cube/cubies";
import { type Face, OPPOSITE, SIGN_OF } from "../../cube/face";
import { faceMove, type Move, type Turns } from "../../cube/move";

const turnsOf = (faces: string, amounts: readonly Turns[]): Move[] =>
  [...faces].flatMap((face) => amounts.map((amount) => faceMove(face as Face, amount)));

/** The search knows a turn by its index here. The ten turns of phase two come first, and the others in pairs. */
export const TURNS: readonly Move[] = [
  ...turnsOf("UD", [1, 2, 3]),
  ...turnsOf("RLFB", [2]),
  ...turnsOf("RLFB", [1, 3]),
];

export const TURN_COUNT = 18;
export const PHASE_TWO_TURN_COUNT = 10;

/** More than any search here needs. */
export const LONGEST_PATH = 24;

/** Stands for the turn before the first, or after the last. */
export const NO_TURN = TURN_COUNT;

/** A set of turns, a bit for each. */
export type TurnSet = number;

export const ALL_TURNS: TurnSet = (1 << TURN_COUNT) - 1;
export const PHASE_TWO_TURNS: TurnSet = (1 << PHASE_TWO_TURN_COUNT) - 1;

/** One turn of a set that is not empty; `turns &= turns - 1` drops that same one. */
export function firstTurn(turns: TurnSet): number {
  return 31 - Math.clz32(turns & -turns);
}

export function hasTurn(turns: TurnSet, turn: number): boolean {
  return ((turns >> turn) & 1) === 1;
}

export function turnsWhere(holds: (turn: number) => boolean): TurnSet {
  return TURNS.reduce((turns, _, turn) => (holds(turn) ? turns | (1 << turn) : turns), 0);
}

/** Whether a pair is worth trying: never one face twice, and opposite faces in one order only. */
export function mayFollow(earlier: number, later: number): boolean {
  if (earlier === NO_TURN || later === NO_TURN) return true;
  const [first, second] = [TURNS[earlier].face, TURNS[later].face];
  return second !== first && (second !== OPPOSITE[first] || SIGN_OF[first] > 0);
}

let effects: readonly Cubies[] | undefined;

/** What each turn does to a solved cube. */
export function turnEffects(): readonly Cubies[] {
  effects ??= TURNS.map((move) => cubiesAfter([move]));
  return effects;
}
