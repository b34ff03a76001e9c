/** The cross, by way of a daisy. The first colour is underneath, so "D" is its centre. */
import type { Rule } from "../../../teaching/rules/rule";
import { atLeast, BOTTOM_EDGES, not, type Sign, same, solved } from "../../../teaching/rules/signs";
import { obvious } from "./algorithms";

/** It turns a finished cross into a daisy. */
export const DAISY = "F2 R2 B2 L2";

const petal = (slot: string): Sign => same(slot, "D");

const right = {
  step: "cross",
  turn: "U",
  pieces: ["FR"],
  target: "UR",
  sketch: { view: "above", examples: [`${DAISY} R'`], marked: ["FR"], arrows: [["FR", "UR"]] },
} as const;
const left = {
  step: "cross",
  turn: "U",
  pieces: ["FL"],
  target: "UL",
  sketch: { view: "above-left", examples: [`${DAISY} L`], marked: ["FL"], arrows: [["FL", "UL"]] },
} as const;
const top = {
  step: "cross",
  algorithm: obvious(["tip", "F"]),
  pieces: ["UF"],
  sketch: { view: "above", examples: [`${DAISY} R' U F'`], marked: ["FU"], arrows: [["FU", "FR"]] },
} as const;

/** One edge is often home by luck. Two or more are somebody's work, which the daisy's turns would undo. */
const isBegun = atLeast(2, BOTTOM_EDGES.map(solved));

export const CROSS_RULES: readonly Rule[] = [
  {
    ...right,
    id: "spare.right",
    signs: [same("FR", "D"), solved("DR"), isBegun, not(petal("UR")), not(petal("UB"))],
    algorithm: obvious(["lift", "R"], ["restore", "U R'"]),
    sketch: { ...right.sketch, examples: ["F2 R U' R'"] },
    isAside: true,
  },
  {
    ...left,
    id: "spare.left",
    signs: [same("FL", "D"), solved("DL"), isBegun, not(petal("UL")), not(petal("UB"))],
    algorithm: obvious(["lift", "L'"], ["restore", "U' L"]),
    sketch: { ...left.sketch, examples: ["F2 L' U L"] },
    isAside: true,
  },
  {
    ...right,
    id: "daisy.right",
    signs: [same("FR", "D"), not(petal("UR"))],
    algorithm: obvious(["lift", "R"]),
  },
  {
    ...left,
    id: "daisy.left",
    signs: [same("FL", "D"), not(petal("UL"))],
    algorithm: obvious(["lift", "L'"]),
  },
  {
    id: "daisy.under",
    step: "cross",
    signs: [same("DF", "D"), not(solved("DF")), not(petal("UF"))],
    turn: "U",
    algorithm: obvious(["lift", "F2"]),
    pieces: ["DF"],
    target: "UF",
    sketch: { view: "above", examples: [`${DAISY} U F2`], marked: ["DF"], arrows: [["FD", "UF"]] },
  },
  {
    ...top,
    id: "spare.top",
    signs: [same("FU", "D"), not(solved("DF")), isBegun],
    turn: "U",
    sketch: { ...top.sketch, examples: ["F2 R U' R' F'"] },
    isAside: true,
  },
  { ...top, id: "daisy.top", signs: [same("FU", "D")] },
  {
    id: "daisy.bottom",
    step: "cross",
    signs: [same("FD", "D"), not(petal("UF"))],
    turn: "U",
    algorithm: obvious(["tip", "F"]),
    pieces: ["DF"],
    sketch: { view: "above", examples: [`${DAISY} L U' F'`], marked: ["FD"], arrows: [["FD", "FL"]] },
  },
  {
    id: "daisy.down",
    step: "cross",
    signs: [petal("UF"), same("FU", "F")],
    turn: "U",
    turnsFirst: true,
    algorithm: obvious(["drop", "F2"]),
    pieces: ["UF"],
    target: "DF",
    sketch: { view: "above", examples: [DAISY], beside: ["UF", "F"], arrows: [["FU", "FD"]] },
  },
];

/** It comes first in every later step: the bottom may have been turned since. */
export const CROSS_LINE_UP: Rule = {
  id: "cross.line-up",
  step: "corners",
  signs: BOTTOM_EDGES.map(solved),
  turn: "D",
  pieces: ["DF", "F"],
  sketch: { view: "above", marked: ["FD", "F", "RD", "R"] },
  isAside: true,
};
