/**
 * What a learner looks for, as data. A slot is named by its faces, and a sticker by its slot with its own
 * face first: "RFD" is the right-hand sticker of the bottom front right corner, and "U" the top centre.
 */
export type Sign =
  | { readonly is: "same"; readonly stickers: readonly [string, string] }
  /** The piece has the colour of this centre on any of its stickers. */
  | { readonly is: "with"; readonly slot: string; readonly centre: string }
  /** Placed: it has the colours of the centres around it. Solved: each sticker matches its centre. */
  | { readonly is: "placed" | "solved"; readonly slot: string }
  /** A corner that belongs just to the right of a solved top corner. */
  | { readonly is: "wanted"; readonly slot: string }
  | { readonly is: "count"; readonly of: readonly Sign[]; readonly least: number; readonly most: number };

export const same = (one: string, other: string): Sign => ({ is: "same", stickers: [one, other] });
export const withColourOf = (centre: string, slot: string): Sign => ({ is: "with", slot, centre });
export const placed = (slot: string): Sign => ({ is: "placed", slot });
export const solved = (slot: string): Sign => ({ is: "solved", slot });
export const wanted = (slot: string): Sign => ({ is: "wanted", slot });

export const exactly = (count: number, of: readonly Sign[]): Sign => ({
  is: "count",
  of,
  least: count,
  most: count,
});
export const atLeast = (least: number, of: readonly Sign[]): Sign => ({
  is: "count",
  of,
  least,
  most: of.length,
});
export const notAll = (...of: readonly Sign[]): Sign => ({ is: "count", of, least: 0, most: of.length - 1 });
export const not = (sign: Sign): Sign => notAll(sign);

export const TOP_CORNERS = ["UFR", "UFL", "UBL", "UBR"] as const;
export const TOP_EDGES = ["UF", "UL", "UB", "UR"] as const;
export const MIDDLE_EDGES = ["FR", "FL", "BL", "BR"] as const;
export const BOTTOM_CORNERS = ["DFR", "DFL", "DBL", "DBR"] as const;
export const BOTTOM_EDGES = ["DF", "DL", "DB", "DR"] as const;
