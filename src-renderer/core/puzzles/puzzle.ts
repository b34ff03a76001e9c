import type { Face } from "../cube/face";
import { faceletsOf } from "../cube/geometry";
import { regrips } from "../cube/hold";
import { algorithm } from "../cube/notation";
import { applyMoves, type State, sizeOf, solvedState } from "../cube/state";

export type Goal = "solved" | "pattern" | "face" | "cross" | "pair";

export interface Rules {
  readonly size: 2 | 3 | 4;
  readonly goal: Goal;
  /** The only faces that may turn, by their centres. */
  readonly faces?: readonly Face[];
  readonly halfTurnsOnly?: boolean;
  /** The colours are hidden from the first turn on. */
  readonly fromMemory?: boolean;
  /** The pars that puzzles are dealt with. */
  readonly pars: readonly [least: number, most: number];
}

const RULES = {
  cube: { size: 3, goal: "solved", pars: [1, 9] },
  pocket: { size: 2, goal: "solved", pars: [1, 9] },
  big: { size: 4, goal: "solved", pars: [1, 7] },
  face: { size: 3, goal: "face", pars: [1, 7] },
  pocketFace: { size: 2, goal: "face", pars: [1, 5] },
  cross: { size: 3, goal: "cross", pars: [1, 7] },
  pair: { size: 3, goal: "pair", pars: [3, 8] },
  pattern: { size: 3, goal: "pattern", pars: [1, 8] },
  twoFaces: { size: 3, goal: "solved", faces: ["U", "R"], pars: [2, 13] },
  halfTurns: { size: 3, goal: "solved", halfTurnsOnly: true, pars: [2, 10] },
  bigHalfTurns: { size: 4, goal: "solved", halfTurnsOnly: true, pars: [2, 7] },
  memory: { size: 3, goal: "solved", fromMemory: true, pars: [1, 7] },
  pocketMemory: { size: 2, goal: "solved", fromMemory: true, pars: [1, 6] },
} as const satisfies Record<string, Rules>;

export type Kind = keyof typeof RULES;
export const KINDS = Object.keys(RULES) as Kind[];

export function rulesOf(kind: Kind): Rules {
  return RULES[kind];
}

export interface Puzzle {
  readonly kind: Kind;
  /** In printed notation. From a solved cube it makes the start, or else the pattern that is asked for. */
  readonly setup: string;
  /** The fewest turns that solve it under its rules. */
  readonly par: number;
}

function afterSetup({ kind, setup }: Puzzle): State {
  const { size } = RULES[kind];
  return applyMoves(solvedState(size), algorithm(setup, size));
}

export function startOf(puzzle: Puzzle): State {
  const { goal, size } = RULES[puzzle.kind];
  return goal === "pattern" ? solvedState(size) : afterSetup(puzzle);
}

/** Stands for a sticker that the goal does not ask about. */
export const IGNORED = "?";

/** The colours of the corner that is to be paired with its edge. */
export const PAIR = "UFL";
/** A pair is built as speedcubers do: with the cross at the bottom, and its slot at the front right. */
export const PAIR_GRIP = "z2";

const isInCross = (piece: string): boolean =>
  piece.length === 1 || (piece.length === 2 && piece.includes("U"));

/** Whether a partial goal asks about a sticker, given its colour and all the colours of its piece. */
const ASKS_ABOUT: Partial<Record<Goal, (sticker: string, piece: string) => boolean>> = {
  face: (sticker) => sticker === "U",
  cross: (_, piece) => isInCross(piece),
  pair: (_, piece) => isInCross(piece) || Array.from(piece).every((colour) => PAIR.includes(colour)),
};

/** The state with only the stickers that the goal asks about. */
export function masked(goal: Goal, state: State): State {
  const asksAbout = ASKS_ABOUT[goal];
  if (!asksAbout) return state;
  const facelets = faceletsOf(sizeOf(state));
  const pieces: Record<string, string> = {};
  for (const { cubie, index } of facelets) pieces[`${cubie}`] = (pieces[`${cubie}`] ?? "") + state[index];
  return facelets
    .map(({ cubie, index }) => (asksAbout(state[index], pieces[`${cubie}`]) ? state[index] : IGNORED))
    .join("");
}

/** What the player is to make, held as at the start. */
export function goalOf(puzzle: Puzzle): State {
  const { goal, size } = RULES[puzzle.kind];
  if (goal === "pattern") return afterSetup(puzzle);
  return masked(goal, applyMoves(solvedState(size), algorithm(goal === "pair" ? PAIR_GRIP : "", size)));
}

/** The goal in every way that it can be held. */
export function goalsOf(puzzle: Puzzle): State[] {
  const goal = goalOf(puzzle);
  return [...new Set(regrips(sizeOf(goal)).map(({ rotations }) => applyMoves(goal, rotations)))];
}

export type Stars = 1 | 2 | 3;

/** A solve this many turns over par still earns two stars. */
export const NEAR_PAR = 2;

export function starsFor(par: number, turns: number): Stars {
  if (turns <= par) return 3;
  return turns <= par + NEAR_PAR ? 2 : 1;
}
