import { casesOf } from "../case";

const Y = "F | R U' R' | U' | R U R' | F' | R U R' U' | R' F R F'";

/** The first look of two. The adjacent swap is the Aa perm, as the layers method has it. */
export const CP = casesOf("cp", "CP", {
  "first-corners": { Adjacent: "R' F R' | B2 | R F' R' | B2 R2", Diagonal: Y },
});

/** The groups come in the order in which they are best learnt. The first is the second look of two. */
export const PLL = casesOf("pll", "PLL", {
  "edges-only": {
    Ua: "M2 U M | U2 | M' U M2",
    Ub: "M2 U' M | U2 | M' U' M2",
    H: "M2 U' M2 | U2 | M2 U' M2",
    Z: "M' U' | M2 U' M2 U' | M' U2 M2",
  },
  adjacent: {
    T: "R U R' U' | R' F R2 U' | R' U' | R U R' | F'",
    Jb: "R U R' | F' | R U R' U' | R' F R2 U' | R'",
    Ja: "x | R2 F R F' | R U2 | r' U r U2 | x'",
    F: "R' U' F' | R U R' U' | R' F R2 U' | R' U' | R U R' | U R",
    Ra: "R U' R' | U' R U R | D R' U' R D' | R' U2 R'",
    Rb: "R' U2 R U2 | R' F | R U R' U' | R' F' R2",
  },
  "corners-only": {
    Aa: "x | R' U R' D2 | R U' R' | D2 R2 | x'",
    Ab: "x | R2 D2 | R U R' | D2 R U' R | x'",
    E: "x' | R U' R' | D | R U R' | D' | R U R' | D | R U' R' | D' x",
  },
  diagonal: {
    Y,
    V: "R' U R' U' | y | R' F' R2 U' | R' U R' F | R F",
    Na: "R U R' | U | R U R' | F' | R U R' U' | R' F R2 U' | R' U2 | R U' R'",
    Nb: "R' | U R U' R' | F' U' F | R U R' | F R' F' R | U' R",
  },
  g: {
    Ga: "R2 U R' U | R' U' R U' | R2 D U' | R' U R D'",
    Gb: "R' U' R U D' | R2 U R' U | R U' R U' | R2 D",
    Gc: "R2 U' R U' | R U R' | U R2 D' | U R U' R' | D",
    Gd: "R U R' U' | D R2 U' | R U' R' | U R' U | R2 D'",
  },
});
