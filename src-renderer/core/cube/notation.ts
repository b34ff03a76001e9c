import { AXIS_OF, type Face } from "./face";
import { layerMove, type Move } from "./move";

const SUFFIXES = ["", "", "2", "'"] as const;

function layersName(size: number, { face, first, last }: Move): string {
  if (first === 1 && last === size) return "xyz"[AXIS_OF[face]];
  if (first === 2 && last === size - 1) return "MES"[AXIS_OF[face]];
  if (first === last) return first === 1 ? face : `${first}${face}`;
  if (first > 1) return `${first}-${last}${face}w`;
  return last === 2 ? `${face}w` : `${last}${face}w`;
}

export function formatMove(size: number, move: Move): string {
  return layersName(size, move) + SUFFIXES[move.turns];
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

/** Reads exactly what `formatMoves` prints; gives nothing for any other text. */
export function parsePrinted(size: number, text: string): Move[] | undefined {
  const known = movesByName(size);
  const moves = text === "" ? [] : text.split(" ").map((name) => known.get(name));
  return moves.every((move) => move !== undefined) ? moves : undefined;
}

/** A move sequence written in the source code. */
export function algorithm(text: string, size = 3): Move[] {
  const moves = parsePrinted(size, text);
  if (!moves) throw new Error(`Not printed notation: ${text}`);
  return moves;
}
