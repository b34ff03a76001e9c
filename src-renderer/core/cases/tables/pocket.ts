// The 2×2's sets. They turn only R, U and F, so the cube ends held as it began.
import { casesOf } from "../case";

const ADJACENT = "R U R' | F' | R U R' U' | R' F R2 U' | R'";
const DIAGONAL = "F | R U' R' | U' | R U R' | F' | R U R' U' | R' F R F'";

export const ORTEGA = casesOf("ortega", "Ortega", {
  "second-face": {
    Sune: "R U R' U R U2 R'",
    Antisune: "R U2 R' U' R U' R'",
    H: "R2 U2 R U2 R2",
    Pi: "F | R U R' U' | R U R' U' | F'",
    U: "F | R U R' U' | F'",
    T: "R U R' U' | R' F R F'",
    L: "F R' F' R | U R U' R'",
  },
});

/** The top layer is named first. */
export const PBL = casesOf("pbl", "PBL", {
  "both-layers": {
    Adj: ADJACENT,
    Diag: DIAGONAL,
    "Adj Adj": "R2 U' R2 | U2 | F2 U' R2",
    "Adj Diag": "R' F R' | F2 | R U' R",
    "Diag Adj": "R2 U R2 U' | R2 U R2 U' | R2",
    "Diag Diag": "R2 F2 R2",
  },
});

export const CLL = casesOf("cll", "CLL", {
  oriented: { Adj: ADJACENT, Diag: DIAGONAL },
  Sune: {
    "Sune 1": "R' F2 R U2 | R U' R' | F",
    "Sune 2": "R U2 R' | F | R U2 R' | U R U' R' | F",
    "Sune 3": "R U' R' | F R' F' R",
    "Sune 4": "F R' F' R | U2 | R U2 R'",
    "Sune 5": "R U R' | U | R' F R F' | R U2 R'",
    "Sune 6": "R U R' U R U2 R'",
  },
  Antisune: {
    "AS 1": "R U2 R' U' R U' R'",
    "AS 2": "R U2 R' | F R' F' R | U' | R U' R'",
    "AS 3": "F' | R U R' | U2 R' F2 R",
    "AS 4": "R' F R F' | R U R'",
    "AS 5": "R U2 R' | U2 | R' F R F'",
    "AS 6": "R' F2 R F' | R' F2 R U' | R' F R F'",
  },
  U: {
    "U 1": "F | R U R' U' | F'",
    "U 2": "R' F U' | R U' R' | U2 F2 R",
    "U 3": "F | R U R' | U2 F' | R U' R' | F",
    "U 4": "F | R U' R' | U | R U R' | U R U' R' | F'",
    "U 5": "R U' | R2 F R F' | R U R' U' | R U R'",
    "U 6": "R' U | R' F R F' | R U2 R' | U R",
  },
  T: {
    "T 1": "R U R' U' | R' F R F'",
    "T 2": "F | R U' R' | U | R U R' | F'",
    "T 3": "F U' | R U2 R' | U' F2 | R U R'",
    "T 4": "R' U R' F | U' R U | F2 R2",
    "T 5": "F | R U R' U' | R U' R' | U' | R U R' | F'",
    "T 6": "R' U R U2 | R2 F R F' | R",
  },
  L: {
    "L 1": "R U2 R' | F' | R U2 R' | U R' F2 R",
    "L 2": "R' U2 R' U' | F R2 F' | U R2",
    "L 3": "R2 U' | R U2 R' | U2 R U' R2",
    "L 4": "R U2 | R2 F R F' | R U2 R'",
    "L 5": "F R' F' R | U R U' R'",
    "L 6": "F' | R U R' U' | R' F R",
  },
  Pi: {
    "Pi 1": "R' F2 R F' U2 | R U' R' | U' F",
    "Pi 2": "R U2 R' | U' | R U R' | U2 | R' F R F'",
    "Pi 3": "F | R2 U' R2 U | R2 U R2 | F'",
    "Pi 4": "R' F R F' | R U' R' | U' | R U' R'",
    "Pi 5": "R2 U R' U' | F R F' | R U' R2",
    "Pi 6": "F | R U R' U' | R U R' U' | F'",
  },
  H: {
    "H 1": "F | R2 U' R2 U' | R2 U R2 | F'",
    "H 2": "R U R' | U | R U R' | F R' F' R",
    "H 3": "F | R U R' U' | R U R' U' | R U R' U' | F'",
    "H 4": "R2 U2 R U2 R2",
  },
});
