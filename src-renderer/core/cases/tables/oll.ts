import { casesOf } from "../case";

/** The first look of two. */
export const EO = casesOf("eo", "EO", {
  edges: {
    Line: "F | R U R' U' | F'",
    L: "F | U R U' R' | F'",
    Dot: "F | R U R' U' | F' | f | R U R' U' | f'",
  },
});

/** The groups come in the order in which they are best learnt. The first is the second look of two. */
export const OLL = casesOf("oll", "OLL", {
  cross: {
    21: "R U R' | U R U' R' | U | R U2 R'",
    22: "R U2 | R2 U' R2 U' | R2 U2 R",
    23: "R2 D | R' U2 R | D' | R' U2 R'",
    24: "r U R' U' | r' F R F'",
    25: "F' | r U R' U' | r' F R",
    26: "R U2 R' U' R U' R'",
    27: "R U R' U R U2 R'",
  },
  t: { 33: "R U R' U' | R' F R F'", 45: "F | R U R' U' | F'" },
  p: {
    31: "R' U' F | U R U' R' | F' R",
    32: "L U F' | U' L' U L | F L'",
    43: "F' | U' L' U L | F",
    44: "F | U R U' R' | F'",
  },
  square: { 5: "r' U2 | R U R' | U r", 6: "r U2 R' | U' R U' r'" },
  c: { 34: "R U R2 U' | R' F R U | R U' F'", 46: "R' U' | R' F R F' | U R" },
  fish: {
    9: "R U R' U' | R' F R2 U | R' U' F'",
    10: "R U R' | U | R' F R F' | R U2 R'",
    35: "R U2 | R2 F R F' | R U2 R'",
    37: "F R' F' R | U R U' R'",
  },
  lightning: {
    7: "r U R' U | R U2 r'",
    8: "r' U' R U' | R' U2 r",
    11: "r U R' U | R' F R F' | R U2 r'",
    12: "r R2 U' R U' | R' U2 R | U' M",
    39: "L F' | L' U' L U | F U' L'",
    40: "R' F | R U R' U' | F' U R",
  },
  w: { 36: "L' U' L U' | L' U L U | L F' L' F", 38: "R U R' | U R U' R' | U' | R' F R F'" },
  corners: { 28: "r U R' U' | M | U R U' R'", 57: "R U R' U' | M' | U R U' r'" },
  line: {
    51: "F | U R U' R' | U R U' R' | F'",
    52: "R' F' U' F U' | R U R' | U R",
    55: "R U2 R2 U' | R U' R' | U2 F R F'",
    56: "r U r' | U R U' R' | U R U' R' | r U' r'",
  },
  l: {
    47: "F' | L' U' L U | L' U' L U | F",
    48: "F | R U R' U' | R U R' U' | F'",
    49: "r U' | r2 U r2 U | r2 U' r",
    50: "r' U | r2 U' r2 U' | r2 U r'",
    53: "r' U' R U' | R' U R U' | R' U2 r",
    54: "r U R' | U R U' R' | U R U2 r'",
  },
  knight: {
    13: "F U | R U2 R' | U' | R U R' | F'",
    14: "R' F | R U R' | F' R | F U' F'",
    15: "r' U' r | R' U' R U | r' U r",
    16: "r U r' | R U R' U' | r U' r'",
  },
  awkward: {
    29: "r2 D' | r U r' | D r2 | U' r' U' r",
    30: "F U | R U2 R' | U' | R U2 R' | U' F'",
    41: "R U R' U R U2 R' | F | R U R' U' | F'",
    42: "R' U' R U' R' U2 R | F | R U R' U' | F'",
  },
  dot: {
    1: "R U2 | R2 F R F' | U2 | R' F R F'",
    2: "F | R U R' U' | F' | f | R U R' U' | f'",
    3: "f | R U R' U' | f' U' F | R U R' U' | F'",
    4: "f | R U R' U' | f' U F | R U R' U' | F'",
    17: "R U R' | U | R' F R F' | U2 | R' F R F'",
    18: "r U R' U R U2 | r2 | U' R U' R' U2 r",
    19: "M U | R U R' U' | M' | R' F R F'",
    20: "r U R' U' | M2 | U R U' R' | U' M'",
  },
});
