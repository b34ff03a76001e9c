import type { Face } from "./face";

/** Each face's column and row in the unfolded cube. */
export const NET_CELLS: Readonly<Record<Face, readonly [column: number, row: number]>> = {
  U: [1, 0],
  L: [0, 1],
  F: [1, 1],
  R: [2, 1],
  B: [3, 1],
  D: [1, 2],
};
