import { casesOf } from "../case";

/** For the front right slot, in the usual numbering. */
export const F2L = casesOf("f2l", "F2L", {
  basic: { 1: "U R U' R'", 2: "U' F' U F", 3: "F' U' F", 4: "R U R'" },
  "same-colour": {
    5: "U' | R U R' | U2 | R U' R'",
    6: "U' | r U' R' U | R U r'",
    7: "U' | R U2 R' | U2 | R U' R'",
    8: "r' U2 R2 U | R2 U r",
  },
  "other-colour": {
    9: "U' | R U' R' | U | F' U' F",
    10: "U' | R U R' | U | R U R'",
  },
  touching: {
    11: "U' | R U2 R' | U | F' U' F",
    12: "R' U2 R2 U | R2 U R",
    13: "U | F' U F | U' | F' U' F",
    14: "U' | R U' R' | U | R U R'",
    15: "U | R' F R F' | U | R U R'",
    16: "R U' R' | U2 | F' U' F",
  },
  "corner-up": {
    17: "R U2 R' | U' | R U R'",
    18: "F' U2 F | U | F' U' F",
    19: "U | R U2 R' | U R U' R'",
    20: "U' | F' U2 F | U' F' U F",
    21: "R U' R' | U2 | R U R'",
    22: "r U' r' | U2 | r U r'",
    23: "U2 | R2 U2 R' U' | R U' R2",
    24: "F | U R U' R' | F' | R U' R'",
  },
  "corner-in": {
    25: "U' | R' F R F' | R U R'",
    26: "U R U' R' | F R' F' R",
    27: "R U' R' | U R U' R'",
    28: "F' U F | U' F' U F",
    29: "F' U' F U | F' U' F",
    30: "R U R' U' | R U R'",
  },
  "edge-in": {
    31: "U' | R' F R F' | R U' R'",
    32: "R2 U R2 U | R2 U2 R2",
    33: "U' | R U' R' | U2 | R U' R'",
    34: "U | R U R' | U2 | R U R'",
    35: "U' | R U R' | U | F' U' F",
    36: "U | F' U' F | U' | R U R'",
  },
  "both-in": {
    37: "R2 U2 F | R2 F' U2 | R' U R'",
    38: "R U' R' | U' | R U R' | U2 | R U' R'",
    39: "R U' R' | U | R U2 R' | U R U' R'",
    40: "r U' r' | U2 | r U r' | R U R'",
    41: "R U' R' | r U' r' | U2 | r U r'",
  },
});
