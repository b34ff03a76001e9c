/** The last layer: its edges face up, then its corners; its corners go home, then its edges. */
import type { Rule } from "../../../teaching/rules/rule";
import { exactly, not, type Sign, same, solved, TOP_CORNERS, TOP_EDGES } from "../../../teaching/rules/signs";
import { ALGORITHMS } from "./algorithms";

const SUNE = "R U R' U R U2 R'";
const UNSUNE = "R U2 R' U' R U' R'";
const UNCROSS = "F U R U' R' F'";
const A_PERM = "R' F R' B2 R F' R' B2 R2";
const U_PERM = "R U' R U R U R U' R' U' R2";

export const facesUp = (slot: string): Sign => same(slot, "U");
const edgesUp = TOP_EDGES.map(facesUp);
const cornersUp = TOP_CORNERS.map(facesUp);
/** On the back, the front, the left and the right. */
export const HEADLIGHTS = [same("BUL", "BUR"), same("FUL", "FUR"), same("LUF", "LUB"), same("RUF", "RUB")];

const flip = { step: "top-cross", turn: "U", algorithm: ALGORITHMS.topCross, pieces: TOP_EDGES } as const;
const sune = {
  step: "top-face",
  turn: "U",
  algorithm: ALGORITHMS.sune,
  pieces: ["UFL"],
  isPattern: true,
} as const;

export const LAST_LAYER_RULES: readonly Rule[] = [
  {
    ...flip,
    id: "flip.line",
    signs: [exactly(2, edgesUp), facesUp("UL"), facesUp("UR")],
    pieces: ["UL", "UR"],
    sketch: { view: "top", marked: ["UL", "UR"] },
  },
  {
    ...flip,
    id: "flip.angle",
    signs: [exactly(2, edgesUp), facesUp("UB"), facesUp("UL")],
    pieces: ["UB", "UL"],
    sketch: { view: "top", examples: [`${UNCROSS} ${UNCROSS}`], marked: ["UB", "UL"] },
  },
  {
    ...flip,
    id: "flip.dot",
    signs: [exactly(0, edgesUp)],
    sketch: { view: "top", examples: [`${UNCROSS} ${UNCROSS} U2 ${UNCROSS}`], marked: ["U"] },
  },
  {
    ...sune,
    id: "sune.one",
    signs: [exactly(1, cornersUp), facesUp("UFL")],
    sketch: { view: "top", examples: [UNSUNE, `${SUNE} U2`], marked: ["UFL"] },
  },
  {
    ...sune,
    id: "sune.two",
    signs: [exactly(2, cornersUp), facesUp("FUL")],
    sketch: {
      view: "top",
      examples: ["y'", "y", "y2"].map((turn) => `${turn} ${SUNE} U2 ${turn} ${turn} ${turn} U2 ${UNSUNE}`),
      marked: ["FUL"],
    },
  },
  {
    ...sune,
    id: "sune.none",
    signs: [exactly(0, cornersUp), facesUp("LUF")],
    sketch: {
      view: "top",
      examples: [`y2 ${SUNE} U2 y ${SUNE} U2 y`, `y ${SUNE} U2 y2 ${SUNE} U2 y`],
      marked: ["LUF"],
    },
  },
  {
    id: "lights.one",
    step: "top-corners",
    signs: [exactly(1, HEADLIGHTS), HEADLIGHTS[0]],
    turn: "U",
    algorithm: ALGORITHMS.aPerm,
    pieces: ["UBL", "UBR"],
    sketch: { view: "top", marked: ["BUL", "BUR"] },
  },
  {
    id: "lights.none",
    step: "top-corners",
    signs: [exactly(0, HEADLIGHTS)],
    algorithm: ALGORITHMS.aPerm,
    pieces: TOP_CORNERS,
    sketch: { view: "top", examples: ["F R U' R' U' R U R' F' R U R' U' R' F R F'"], marked: [] },
  },
  {
    id: "lights.four",
    step: "top-corners",
    signs: TOP_CORNERS.map(solved),
    turn: "U",
    pieces: TOP_CORNERS,
    sketch: { view: "above", marked: ["FUL", "FUR", "F", "RUF", "RUB", "R"] },
  },
  {
    id: "sides.one",
    step: "top-edges",
    signs: [exactly(1, TOP_EDGES.map(solved)), solved("UB")],
    algorithm: ALGORITHMS.uPerm,
    pieces: ["UBL", "UB", "UBR"],
    sketch: {
      view: "top",
      examples: [`${U_PERM} ${U_PERM}`, U_PERM],
      marked: ["BUL", "BU", "BUR"],
    },
  },
  {
    id: "sides.none",
    step: "top-edges",
    signs: [exactly(0, TOP_EDGES.map(solved))],
    algorithm: ALGORITHMS.uPerm,
    pieces: TOP_EDGES,
    sketch: { view: "top", examples: ["M2 U M2 U2 M2 U M2"], marked: [] },
  },
];

const edgesHome = TOP_EDGES.map(solved);
const keepTwist = { step: "top-face", algorithm: ALGORITHMS.doubleSune, isAside: true } as const;
const keepCycle = { step: "top-corners", algorithm: ALGORITHMS.aPerm, isAside: true } as const;
const DOUBLE_SUNE = `${SUNE} L' U' L U' L' U2 L`;

/** It comes first in both steps that follow the top cross. */
export const EDGES_LINE_UP: Rule = {
  id: "keep.line-up",
  step: "top-face",
  signs: edgesHome,
  turn: "U",
  pieces: TOP_EDGES,
  sketch: { view: "above", examples: [DOUBLE_SUNE], marked: ["FU", "F", "RU", "R"] },
  isAside: true,
};

/** For a cube whose top edges are in order already, as many videos have it: these never move an edge. */
export const EDGES_FIRST_RULES: readonly Rule[] = [
  {
    ...keepTwist,
    id: "keep.neighbours",
    signs: [not(facesUp("UFL")), not(facesUp("UBL"))],
    pieces: ["UFL", "UBL"],
    sketch: { view: "top" },
  },
  {
    ...keepTwist,
    id: "keep.across",
    signs: [facesUp("FUL"), facesUp("UBL"), facesUp("UFR")],
    pieces: ["UFL", "UBR"],
    sketch: { view: "top", examples: [`${DOUBLE_SUNE} ${DOUBLE_SUNE} y' ${DOUBLE_SUNE} ${DOUBLE_SUNE} y`] },
  },
  {
    ...keepCycle,
    id: "keep.three",
    signs: [exactly(1, TOP_CORNERS.map(solved)), solved("UFL")],
    pieces: ["UFR", "UBR", "UBL"],
    sketch: { view: "top", examples: [`${A_PERM} ${A_PERM}`, A_PERM], marked: [], ticked: ["UFL"] },
  },
  {
    ...keepCycle,
    id: "keep.four",
    signs: [exactly(0, TOP_CORNERS.map(solved))],
    pieces: TOP_CORNERS,
    sketch: { view: "top", examples: ["M2 U M2 U2 M2 U M2 U2"], marked: [] },
  },
];
