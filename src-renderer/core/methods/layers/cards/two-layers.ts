/** The first layer's corners and the middle edges. */
import type { Rule } from "../../../teaching/rules/rule";
import { not, same, solved, withColourOf } from "../../../teaching/rules/signs";
import { ALGORITHMS } from "./algorithms";

const cornerDown = {
  step: "corners",
  turn: "U",
  turnsFirst: true,
  pieces: ["UFR"],
  target: "DFR",
  sketch: { view: "above", arrows: [["FRU", "FRD"]] },
} as const;
const edgeIn = { step: "middle", turn: "U", turnsFirst: true, pieces: ["UF"] } as const;

export const TWO_LAYER_RULES: readonly Rule[] = [
  {
    ...cornerDown,
    id: "trigger.right",
    signs: [same("RFU", "D"), same("FRU", "F")],
    algorithm: ALGORITHMS.trigger,
  },
  {
    ...cornerDown,
    id: "trigger.up",
    signs: [same("UFR", "D"), same("FRU", "R")],
    algorithm: { ...ALGORITHMS.trigger, times: 3 },
  },
  {
    ...cornerDown,
    id: "trigger.front",
    signs: [same("FRU", "D"), same("RFU", "R")],
    algorithm: { ...ALGORITHMS.trigger, times: 5 },
  },
  {
    id: "trigger.stuck",
    step: "corners",
    signs: [withColourOf("D", "DFR"), not(solved("DFR"))],
    algorithm: ALGORITHMS.trigger,
    pieces: ["DFR"],
    sketch: {
      view: "above",
      examples: ["R U R' U' R U R'", "L' U' L R U R'"],
      arrows: [["FRD", "FRU"]],
    },
  },
  {
    ...edgeIn,
    id: "send.right",
    signs: [same("FU", "F"), same("UF", "R")],
    algorithm: ALGORITHMS.sendRight,
    target: "FR",
    sketch: { view: "above", arrows: [["FU", "FR"]] },
  },
  {
    ...edgeIn,
    id: "send.left",
    signs: [same("FU", "F"), same("UF", "L")],
    algorithm: ALGORITHMS.sendLeft,
    target: "FL",
    sketch: { view: "above-left", arrows: [["FU", "FL"]] },
  },
  {
    id: "send.stuck",
    step: "middle",
    signs: [not(withColourOf("U", "FR")), not(solved("FR"))],
    algorithm: ALGORITHMS.sendRight,
    pieces: ["FR"],
    sketch: {
      view: "above",
      examples: ["U R U' R' U' F' U F U2 U R U' R' U' F' U F", "R2 U2 R2 U2 R2 U2"],
      arrows: [["FR", "FU"]],
    },
  },
];
