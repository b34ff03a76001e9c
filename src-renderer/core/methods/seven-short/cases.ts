/**
 * The cases that the search may use. Slots and algorithms are written for the cube with the first
 * colour on top in steps 1–3, and the last colour on top after that.
 */

/** The layer whose turn may bring a case about. */
export type SetupLayer = "U" | "D";

interface Common<Id> {
  readonly id: Id;
  readonly step: 1 | 2 | 3 | 4 | 5 | 6 | 7;
  readonly algorithm: string;
}

/** While nothing is built, any one or two face turns may bring up the first corner; `algorithm` is an example. */
interface Start<Id> extends Common<Id> {
  readonly kind: "start";
}

/** Solves the piece at `slot`; which way round it must lie follows from the algorithm. */
interface Insert<Id> extends Common<Id> {
  readonly kind: "insert";
  readonly slot: string;
  readonly setups: readonly SetupLayer[];
  /** The method also takes the mirror image in which these faces change places. */
  readonly mirror?: "RL" | "RF";
}

/** Moves the piece at `slot` to where another case takes over. */
interface Shift<Id> extends Common<Id> {
  readonly kind: "take-out" | "fetch";
  readonly slot: string;
}

/** Turns the first or the last layer until it matches the rest. */
interface LineUp<Id> extends Common<Id> {
  readonly kind: "line-up";
}

/** With `align` after it, exchanges the corners in `slots` and leaves the other two in place. */
interface Swap<Id> extends Common<Id> {
  readonly kind: "swap";
  readonly slots: readonly string[];
  readonly align: string;
}

/** Applies wherever it finishes its step. */
interface Finish<Id> extends Common<Id> {
  readonly kind: "finish";
}

/** Leads to a "finish" case when `wrong` pieces are left and the last colour lies on `sticker`'s first face. */
interface Prepare<Id> extends Common<Id> {
  readonly kind: "prepare";
  readonly wrong: number;
  readonly sticker?: string;
}

type CaseOf<Id> = Start<Id> | Insert<Id> | Shift<Id> | LineUp<Id> | Swap<Id> | Finish<Id> | Prepare<Id>;

const EITHER = ["D", "U"] as const;
const CORNER_FROM_RIGHT = "R' D' R";
const EDGE_FROM_FRONT = "F E F'";
const MIDDLE_TO_RIGHT = "D' R' D R D F D' F'";
const TWIST = "R U R' U R U2 R' U2";
const CYCLE = "F2 U L R' F2 L' R U F2";
const FLIP_OPPOSITE = "R' E' R2 E2 R' U2 R E2 R2 E R U2";

// biome-ignore format: a table
const TABLE = [
  { id: "corner.first", step: 1, kind: "start", algorithm: "R" },
  { id: "corner.right", step: 1, kind: "insert", slot: "DFR", setups: EITHER, algorithm: CORNER_FROM_RIGHT },
  { id: "corner.front", step: 1, kind: "insert", slot: "DFR", setups: EITHER, algorithm: "F D F'" },
  { id: "corner.under", step: 1, kind: "insert", slot: "DFR", setups: EITHER, algorithm: "R' D2 R D R' D' R" },
  { id: "corner.out", step: 1, kind: "take-out", slot: "UFR", algorithm: CORNER_FROM_RIGHT },

  { id: "edge.under", step: 2, kind: "insert", slot: "DF", setups: EITHER, algorithm: "M D2 M'" },
  { id: "edge.front", step: 2, kind: "insert", slot: "DF", setups: EITHER, algorithm: EDGE_FROM_FRONT, mirror: "RL" },
  { id: "edge.side", step: 2, kind: "insert", slot: "DR", setups: EITHER, algorithm: "M D' M'", mirror: "RL" },
  { id: "edge.middle-back", step: 2, kind: "insert", slot: "BR", setups: ["U"], algorithm: "F E' F'", mirror: "RF" },
  { id: "edge.middle-side", step: 2, kind: "insert", slot: "BR", setups: ["U"], algorithm: "F' E2 F", mirror: "RF" },
  { id: "edge.out", step: 2, kind: "take-out", slot: "UF", algorithm: EDGE_FROM_FRONT },

  { id: "middle.line-up", step: 3, kind: "line-up", algorithm: "U" },
  { id: "middle.fetch", step: 3, kind: "fetch", slot: "DF", algorithm: "D" },
  { id: "middle.right", step: 3, kind: "insert", slot: "DF", setups: ["D"], algorithm: MIDDLE_TO_RIGHT },
  { id: "middle.left", step: 3, kind: "insert", slot: "DF", setups: ["D"], algorithm: "D L D' L' D' F' D F" },
  { id: "middle.out", step: 3, kind: "take-out", slot: "FR", algorithm: MIDDLE_TO_RIGHT },

  { id: "swap.line-up", step: 4, kind: "line-up", algorithm: "U" },
  { id: "swap.neighbours", step: 4, kind: "swap", slots: ["UFL", "ULB"], algorithm: "R U' L' U R' U' L", align: "U2" },
  { id: "swap.across", step: 4, kind: "swap", slots: ["URF", "ULB"], algorithm: "F R U R' U' F'", align: "U" },

  { id: "twist.right", step: 5, kind: "finish", algorithm: TWIST },
  { id: "twist.left", step: 5, kind: "finish", algorithm: "L' U' L U' L' U2 L U2" },
  { id: "twist.two", step: 5, kind: "prepare", wrong: 2, sticker: "FUL", algorithm: TWIST },
  { id: "twist.four", step: 5, kind: "prepare", wrong: 4, sticker: "LUF", algorithm: TWIST },

  { id: "cycle.left", step: 6, kind: "finish", algorithm: CYCLE },
  { id: "cycle.right", step: 6, kind: "finish", algorithm: "F2 U' L R' F2 L' R U' F2" },
  { id: "cycle.four", step: 6, kind: "prepare", wrong: 4, algorithm: CYCLE },

  { id: "flip.h", step: 7, kind: "finish", algorithm: FLIP_OPPOSITE },
  { id: "flip.fish", step: 7, kind: "finish", algorithm: "R' E' R2 E2 R' U R E2 R2 E R U'" },
  { id: "flip.four", step: 7, kind: "prepare", wrong: 4, algorithm: FLIP_OPPOSITE },
] as const satisfies readonly CaseOf<string>[];

/** "one-turn" is the cube that a single turn solves: it needs no method. */
export type CaseId = (typeof TABLE)[number]["id"] | "one-turn";
export type Case = CaseOf<CaseId>;

export const CASES: readonly Case[] = TABLE;
