import type { Move } from "./move";
import { formatAsKey, parsePrinted } from "./notation";

export type Notation = "standard" | "original";

/** The last letter is the direction seen from the front: left, right, up, down, clockwise, anticlockwise. */
// biome-ignore format: a row for each kind of layer
const STANDARD_NAMES = {
  UL: "U", UR: "U'", DL: "D'", DR: "D",
  LU: "L'", LD: "L", RU: "R", RD: "R'",
  FC: "F", FA: "F'", BC: "B'", BA: "B",
  ML: "E'", MR: "E", MU: "M'", MD: "M", MC: "S", MA: "S'",
  CL: "y", CR: "y'", CU: "x", CD: "x'", CC: "z", CA: "z'",
  XCL: "U D'", XCR: "U' D", XCU: "R L'", XCD: "R' L", XCC: "F B'", XCA: "F' B",
} as const;

export type OriginalName = keyof typeof STANDARD_NAMES;

/** The original game's 30 move names. */
export const ORIGINAL_MOVES = Object.keys(STANDARD_NAMES) as readonly OriginalName[];

export function isOriginalName(name: string): name is OriginalName {
  return Object.hasOwn(STANDARD_NAMES, name);
}

/** What a name turns; nothing where the size has no such layer. */
export function originalMoves(size: number, name: string): readonly Move[] | undefined {
  return isOriginalName(name) ? parsePrinted(size, STANDARD_NAMES[name]) : undefined;
}

/** Falls back on standard notation for the layers that the original could not turn. */
export function formatOriginal(size: number, move: Move): string {
  const isHalfTurn = move.turns === 2;
  const quarterTurn = formatAsKey(size, isHalfTurn ? { ...move, turns: 1 } : move);
  const name = ORIGINAL_MOVES.find((candidate) => STANDARD_NAMES[candidate] === quarterTurn);
  if (!name) return formatAsKey(size, move);
  return isHalfTurn ? `${name}2` : name;
}
