import { AXIS_OF, type Face } from "./face";
import { layerMove, type Move } from "./move";

const SUFFIXES = ["", "", "2", "'"] as const;

function layersName(size: number, { face, first, last }: Move): string {
  if (first === 1 && last === size) return "xyz"[AXIS_OF[face]];
  // On a larger cube other programs read M as the middle layer alone, or refuse it.
  if (size === 3 && first === 2 && last === 2) return "MES"[AXIS_OF[face]];
  if (first === last) return first === 1 ? face : `${first}${face}`;
  if (first > 1) return `${first}-${last}${face}w`;
  return last === 2 ? `${face}w` : `${last}${face}w`;
}

export function formatMove(size: number, move: Move): string {
  return layersName(size, move) + SUFFIXES[move.turns];
}

/** A move as its key and the lessons name it on screen, where M, E and S are all the inner layers at every size. */
export function formatAsKey(size: number, move: Move): string {
  return move.first === 2 && move.last === size - 1
    ? formatMove(3, { ...move, last: 2 })
    : formatMove(size, move);
}

export function formatMoves(size: number, moves: readonly Move[]): string {
  return moves.map((move) => formatMove(size, move)).join(" ");
}

const movesByNameBySize: ReadonlyMap<string, Move>[] = [];

/** Every move of a size, by its printed name. */
export function movesByName(size: number): ReadonlyMap<string, Move> {
  if (movesByNameBySize[size]) return movesByNameBySize[size];
  const moves: Move[] = [];
  for (const face of ["U", "R", "F"] satisfies Face[]) {
    for (const turns of [1, 2, 3]) {
      for (let first = 1; first <= size; first++) {
        for (let last = first; last <= size; last++) moves.push(layerMove(size, face, first, last, turns));
      }
    }
  }
  movesByNameBySize[size] = new Map(moves.map((move) => [formatMove(size, move), move]));
  return movesByNameBySize[size];
}

/** A move by its printed name. As on the keyboard, M, E and S also name all the inner layers of a big cube. */
export function moveNamed(size: number, name: string): Move | undefined {
  const slice = size > 3 && /^[MES]/.test(name) && movesByName(3).get(name);
  return slice ? { ...slice, last: size - 1 } : movesByName(size).get(name);
}

/** Reads such names between single spaces; gives nothing for any other text. */
export function parsePrinted(size: number, text: string): Move[] | undefined {
  const moves = text === "" ? [] : text.split(" ").map((name) => moveNamed(size, name));
  return moves.every((move) => move !== undefined) ? moves : undefined;
}

/** A move sequence written in the source code. */
export function algorithm(text: string, size = 3): Move[] {
  const moves = parsePrinted(size, text);
  if (!moves) throw new Error(`Not printed notation: ${text}`);
  return moves;
}
