/** Steps 1 to 3, with the first colour on top. Within a step, the first card that fits is the one to use. */

import type { Rule } from "../../../teaching/rules/rule";
import {
  atLeast,
  not,
  notAll,
  same,
  solved,
  TOP_CORNERS,
  wanted,
  withColourOf,
} from "../../../teaching/rules/signs";
import { ALGORITHMS } from "./algorithms";

const cornerUp = {
  step: "first-corners",
  turn: "D",
  turnsFirst: true,
  pieces: ["DFR"],
  target: "UFR",
} as const;

export const CORNER_RULES: readonly Rule[] = [
  {
    ...cornerUp,
    id: "corner.right",
    signs: [same("RFD", "U"), same("FRD", "F")],
    algorithm: ALGORITHMS.rightLift,
    sketch: { view: "above", arrows: [["RFD", "RFU"]] },
  },
  {
    ...cornerUp,
    id: "corner.front",
    signs: [same("FRD", "U"), same("RFD", "R")],
    algorithm: ALGORITHMS.frontLift,
    sketch: { view: "above", arrows: [["FRD", "FRU"]] },
  },
  {
    ...cornerUp,
    id: "corner.under",
    signs: [same("DFR", "U"), same("RFD", "F")],
    algorithm: ALGORITHMS.somersault,
    sketch: { view: "above", arrows: [["FRD", "FRU"]] },
  },
  {
    id: "corner.out",
    step: "first-corners",
    signs: [withColourOf("U", "UFR"), not(solved("UFR"))],
    algorithm: ALGORITHMS.rightLift,
    pieces: ["UFR"],
    sketch: {
      view: "above",
      examples: ["R' D R D' R' D R", "F R U' R' U' R U R' F' R U R' U' R' F R F'"],
      beside: ["UFL", "UBR"],
      arrows: [["FRU", "FRD"]],
    },
  },
];

export const FIRST_CORNER_RULE: Rule = {
  id: "corner.first",
  step: "first-corners",
  signs: [atLeast(1, TOP_CORNERS.map(solved))],
  turn: "U",
  pieces: TOP_CORNERS,
  onlyIf: solved,
  sketch: { view: "above", marked: ["UFR", "FRU", "RUF"] },
};

/** A 2×2 has no centres to go by, so each corner goes in beside a solved one. */
export const POCKET_CORNER_RULES: readonly Rule[] = CORNER_RULES.map((rule) => ({
  ...rule,
  id: rule.id.replace("corner", "pocket"),
  turnsFirst: false,
  signs: [...rule.signs, rule.target ? solved("UFL") : wanted("UFR")],
  sketch: rule.target
    ? { ...rule.sketch, beside: ["UFL"], ticked: ["UFL"] }
    : { ...rule.sketch, ticked: rule.sketch.beside },
}));

/** The middle layer slides about in this step, so an edge goes by the corners, and not by the centres. */
export const EDGE_RULES: readonly Rule[] = [
  {
    id: "edge.under",
    step: "first-edges",
    signs: [same("DF", "U"), same("FD", "FUR")],
    turn: "D",
    algorithm: ALGORITHMS.middleLift,
    pieces: ["DF"],
    target: "UF",
    sketch: { view: "above", arrows: [["FD", "FU"]] },
  },
  {
    id: "edge.front",
    step: "first-edges",
    signs: [same("FD", "U"), same("DF", "FUR")],
    turn: "D",
    algorithm: ALGORITHMS.frontScoop,
    pieces: ["DF"],
    target: "UF",
    sketch: { view: "above", arrows: [["FD", "FU"]] },
  },
  {
    id: "edge.right",
    step: "first-edges",
    signs: [same("RF", "U"), same("FR", "LUF")],
    turn: "U",
    algorithm: ALGORITHMS.leftScoop,
    pieces: ["FR"],
    target: "UL",
    sketch: { view: "above-left", showsFarSide: true, arrows: [["FR", "UL"]] },
  },
  {
    id: "edge.left",
    step: "first-edges",
    signs: [same("LF", "U"), same("FL", "RUF")],
    turn: "U",
    algorithm: ALGORITHMS.rightScoop,
    pieces: ["FL"],
    target: "UR",
    sketch: { view: "above", showsFarSide: true, arrows: [["FL", "UR"]] },
  },
  {
    id: "edge.out",
    step: "first-edges",
    signs: [withColourOf("U", "UF"), notAll(same("UF", "U"), same("FU", "FUR"))],
    algorithm: ALGORITHMS.middleLift,
    pieces: ["UF"],
    sketch: { view: "above", examples: ["F E' F' M D2 M'", "M2 U M2 U2 M2 U M2"], arrows: [["FU", "FD"]] },
  },
];

export const MIDDLE_RULES: readonly Rule[] = [
  {
    id: "middle.line-up",
    step: "middle-edges",
    signs: [same("FU", "F")],
    turn: "U",
    pieces: ["UF", "F"],
    sketch: { view: "above", marked: ["FU", "F", "RU", "R"] },
  },
  {
    id: "middle.right",
    step: "middle-edges",
    signs: [same("FD", "F"), same("DF", "R")],
    turn: "D",
    turnsFirst: true,
    algorithm: ALGORITHMS.goRight,
    pieces: ["DF"],
    target: "FR",
    sketch: { view: "above", arrows: [["FD", "FR"]] },
  },
  {
    id: "middle.left",
    step: "middle-edges",
    signs: [same("FD", "F"), same("DF", "L")],
    turn: "D",
    turnsFirst: true,
    algorithm: ALGORITHMS.goLeft,
    pieces: ["DF"],
    target: "FL",
    sketch: { view: "above-left", arrows: [["FD", "FL"]] },
  },
  {
    id: "middle.out",
    step: "middle-edges",
    signs: [not(withColourOf("D", "FR")), not(solved("FR"))],
    algorithm: ALGORITHMS.goRight,
    pieces: ["FR"],
    sketch: {
      view: "above",
      examples: ["D' R' D R D F D' F' D2 D' R' D R D F D' F'", "R2 E2 R2 E2"],
      arrows: [["FR", "FD"]],
    },
  },
];
