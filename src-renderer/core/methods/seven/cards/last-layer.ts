/** Steps 4 to 7, with the first colour underneath. Within a step, the first card that fits is the one to use. */
import { notationOf } from "../../../teaching/card";
import type { Rule } from "../../../teaching/rules/rule";
import {
  atLeast,
  exactly,
  not,
  placed,
  same,
  solved,
  TOP_CORNERS,
  TOP_EDGES,
} from "../../../teaching/rules/signs";
import { ALGORITHMS } from "./algorithms";

/** These hold in every later step too: the top or the bottom may have been turned since. */
export const LINE_UP_RULES: readonly Rule[] = [
  {
    id: "base.line-up",
    step: "place-corners",
    signs: [same("FDR", "F")],
    turn: "D",
    pieces: ["DF", "F"],
    sketch: { view: "above", marked: ["FD", "F", "RD", "R"] },
    isAside: true,
  },
  {
    id: "swap.line-up",
    step: "place-corners",
    signs: [atLeast(2, TOP_CORNERS.map(placed))],
    turn: "U",
    pieces: TOP_CORNERS,
    sketch: { view: "top", examples: ["L' U R U' L U R' U2"], marked: [], ticked: ["UFL", "UBL"] },
  },
];

const TWIST = "R U R' U R U2 R' U2";
const UNTWIST = "U2 R U2 R' U' R U' R'";
const UNCYCLE = "F2 U' L R' F2 L' R U' F2";
const cornersUp = TOP_CORNERS.map((corner) => same(corner, "U"));
const twist = {
  step: "twist-corners",
  algorithm: ALGORITHMS.twist,
  pieces: ["UFL"],
  isPattern: true,
} as const;

export const LAST_CORNER_RULES: readonly Rule[] = [
  {
    id: "swap.neighbours",
    step: "place-corners",
    signs: [placed("UFL"), placed("UBL"), not(placed("UFR"))],
    algorithm: ALGORITHMS.swap,
    pieces: ["UFR", "UBR"],
    sketch: {
      view: "top",
      ticked: ["UFL", "UBL"],
      arrows: [
        ["UFR", "UBR"],
        ["UBR", "UFR"],
      ],
    },
  },
  {
    id: "swap.across",
    step: "place-corners",
    signs: [placed("UFL"), placed("UBR"), not(placed("UFR"))],
    algorithm: ALGORITHMS.swap,
    pieces: ["UFR", "UBL"],
    sketch: { view: "top", examples: ["F R U R' U' F' U"], ticked: ["UFL", "UBR"] },
  },
  {
    ...twist,
    id: "twist.one",
    signs: [exactly(1, cornersUp), same("UFL", "U")],
    sketch: { view: "top", examples: [UNTWIST, TWIST], marked: ["UFL"] },
  },
  {
    ...twist,
    id: "twist.two",
    signs: [exactly(2, cornersUp), same("FUL", "U")],
    sketch: {
      view: "top",
      examples: [`y' ${TWIST} y ${UNTWIST}`, `y ${TWIST} y' ${UNTWIST}`, `y2 ${TWIST} y2 ${UNTWIST}`],
      marked: ["FUL"],
    },
  },
  {
    ...twist,
    id: "twist.four",
    signs: [exactly(0, cornersUp), same("LUF", "U")],
    sketch: {
      view: "top",
      examples: [`y2 ${TWIST} y ${TWIST} y`, `y ${TWIST} y2 ${TWIST} y`],
      marked: ["LUF"],
    },
  },
];

export const LAST_EDGE_RULES: readonly Rule[] = [
  {
    id: "cycle.three",
    step: "place-edges",
    signs: [exactly(1, TOP_EDGES.map(placed)), placed("UB")],
    algorithm: ALGORITHMS.cycle,
    pieces: ["UF", "UL", "UR"],
    sketch: {
      view: "top",
      // The second has the home edge flipped, which still counts.
      examples: [UNCYCLE, `${UNCYCLE} y ${notationOf(ALGORITHMS.flipOpposites)} y'`],
      ticked: ["UB"],
      arrows: [
        ["UF", "UL"],
        ["UL", "UR"],
        ["UR", "UF"],
      ],
    },
  },
  {
    id: "cycle.four",
    step: "place-edges",
    signs: [exactly(0, TOP_EDGES.map(placed))],
    algorithm: ALGORITHMS.cycle,
    pieces: TOP_EDGES,
    sketch: { view: "top", examples: ["M2 U M2 U2 M2 U M2"] },
  },
  {
    id: "flip.fish",
    step: "flip-edges",
    signs: [exactly(2, TOP_EDGES.map(solved)), solved("UB"), solved("UL")],
    algorithm: ALGORITHMS.flipNeighbours,
    pieces: ["UF", "UR"],
    sketch: { view: "top" },
  },
  {
    id: "flip.h",
    step: "flip-edges",
    signs: [exactly(2, TOP_EDGES.map(solved)), solved("UF"), solved("UB")],
    algorithm: ALGORITHMS.flipOpposites,
    pieces: ["UL", "UR"],
    sketch: { view: "top" },
  },
  {
    id: "flip.four",
    step: "flip-edges",
    signs: [exactly(0, TOP_EDGES.map(solved))],
    algorithm: ALGORITHMS.flipOpposites,
    pieces: TOP_EDGES,
    sketch: { view: "top", examples: ["M' U M' U M' U M' U M U M U M U M U"] },
  },
];
