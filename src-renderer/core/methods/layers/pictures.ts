import { FACES } from "../../cube/face";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State, solvedState } from "../../cube/state";
import type { Card, Diagram } from "../../teaching/card";
import { cardOf, showing } from "../../teaching/rules/pictures";
import type { Rule } from "../../teaching/rules/rule";
import {
  BOTTOM_CORNERS,
  BOTTOM_EDGES,
  MIDDLE_EDGES,
  TOP_CORNERS,
  TOP_EDGES,
} from "../../teaching/rules/signs";
import type { StepId } from "../../teaching/solution";
import { DAISY } from "./cards/cross";
import { stepsBefore } from "./steps";

const CROSS = [...FACES, ...BOTTOM_EDGES];
const ONE_LAYER = [...CROSS, ...BOTTOM_CORNERS];
const TWO_LAYERS = [...ONE_LAYER, ...MIDDLE_EDGES];

function solvedCube(): State {
  return applyMoves(solvedState(3), algorithm("z2"));
}

/** Takes each sticker from the first picture that has it. */
function overlaid(one: State, other: State): State {
  return Array.from(one, (letter, index) => (letter === "?" ? other[index] : letter)).join("");
}

/** The first colour's stickers on the edges, the top centre, and the pieces in these slots. */
function daisyOf(example: State, slots: readonly string[]): State {
  const edges = showing(example, [...TOP_EDGES, ...MIDDLE_EDGES, ...BOTTOM_EDGES]).replace(/[^U]/g, "?");
  return overlaid(edges, showing(example, ["U", ...slots]));
}

function lastColourOf(example: State, slots: readonly string[]): State {
  return showing(example, ["U", ...slots]).replace(/[^D]/g, "?");
}

/** The top face, and the side colours of these slots. */
function topWith(example: State, slots: readonly string[]): State {
  return overlaid(showing(example, slots), lastColourOf(example, [...TOP_EDGES, ...TOP_CORNERS]));
}

function masked(example: State, rule: Rule): State {
  if (rule.id.startsWith("keep.")) return example;
  switch (rule.step) {
    case "cross":
      return daisyOf(example, rule.sketch.beside ?? []);
    case "corners":
      return showing(example, [...CROSS, ...rule.pieces]);
    case "middle":
      return showing(example, [...ONE_LAYER, ...rule.pieces]);
    case "top-cross":
      return lastColourOf(example, TOP_EDGES);
    case "top-face":
      return topWith(example, []);
    case "top-corners":
      return topWith(example, rule.algorithm ? TOP_CORNERS : [...TOP_CORNERS, ...TWO_LAYERS]);
    default:
      return example;
  }
}

/** A daisy on a cube that has nothing else. */
export function daisyCube(): State {
  return applyMoves(solvedCube(), algorithm(`R U R' L' U2 L B U B' F U' F' R' U R ${DAISY}`));
}

export function daisyPicture(): Diagram {
  return { state: daisyOf(daisyCube(), []), view: "above" };
}

export function goalOf(step: StepId): Diagram {
  const cube = solvedCube();
  const base = showing(cube, TWO_LAYERS);
  const topFace = topWith(cube, TWO_LAYERS);
  const goals = [
    showing(cube, CROSS),
    showing(cube, ONE_LAYER),
    base,
    overlaid(base, lastColourOf(cube, TOP_EDGES)),
    topFace,
    overlaid(topFace, showing(cube, TOP_CORNERS)),
    cube,
  ];
  const index = stepsBefore(step);
  return { state: goals[index], view: index < 2 ? "below" : "above" };
}

export function cardsOf(rules: readonly Rule[]): Card[] {
  const cube = solvedCube();
  const hold: Diagram = { state: showing(cube, ["U", "D"]), view: "above" };
  return [
    { id: "hold.over", step: "cross", picture: hold },
    ...rules.map((rule) => cardOf(rule, cube, (example) => masked(example, rule))),
    { id: "one-turn", step: "top-edges", picture: goalOf("top-edges"), isAside: true },
  ].sort((a, b) => stepsBefore(a.step) - stepsBefore(b.step));
}
