/** The cross, four pairs, OLL and PLL, for the scramble that they undo. */
export const CFOP_SOLVE = [
  "F R' D2 L B' D",
  "U R U' R'",
  "U2 L' U L",
  "y U R U2 R' U R U' R'",
  "U' R' U R",
  "F R U R' U' F'",
  "R U R' U' R' F R2 U' R' U' R U R' F' U",
];
