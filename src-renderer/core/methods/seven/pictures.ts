/** The cards' pictures: an example of each case, with every sticker that does not matter left blank. */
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
import { rulesOf } from "./cards/rules";
import { isTurnedOver, numberOf } from "./steps";

const CENTRES = FACES;
const TOP = [...TOP_CORNERS, ...TOP_EDGES];
const TWO_LAYERS = [...CENTRES, ...MIDDLE_EDGES, ...BOTTOM_CORNERS, ...BOTTOM_EDGES];

/** The slots that a step's cards show beside their own pieces. The steps after these show the whole top. */
const BACKDROPS: Readonly<Partial<Record<StepId, readonly string[]>>> = {
  "first-corners": CENTRES,
  "first-edges": ["U", ...TOP_CORNERS],
  "middle-edges": [...CENTRES, ...TOP],
  "place-corners": [...TWO_LAYERS, ...TOP_CORNERS],
};

/** The slots that a step's goal shows. */
const GOALS: Readonly<Record<StepId, readonly string[]>> = {
  "first-corners": [...CENTRES, ...TOP_CORNERS],
  "first-edges": ["U", ...TOP],
  "middle-edges": [...CENTRES, ...TOP, ...MIDDLE_EDGES],
  "place-corners": [...TWO_LAYERS, ...TOP_CORNERS],
  "twist-corners": [...TWO_LAYERS, ...TOP_CORNERS],
  "place-edges": [...TWO_LAYERS, ...TOP],
  "flip-edges": [...TWO_LAYERS, ...TOP],
};

/** Examples that show a step done, and the next one plainly not. */
const GOAL_EXAMPLES: Readonly<Record<StepId, string>> = {
  "place-corners": "R U R' U R U2 R' U2",
  "place-edges": "R' E' R2 E2 R' U' R E2 R2 E R U",
};

function heldSolved(size: number, step: StepId): State {
  return applyMoves(solvedState(size), algorithm(isTurnedOver(step) ? "z2" : "", size));
}

function masked(state: State, rule: Rule): State {
  const backdrop = BACKDROPS[rule.step];
  if (backdrop) {
    const shown = showing(state, [...backdrop, ...rule.pieces, ...(rule.sketch.beside ?? [])]);
    // An edge finds its two corners by one colour, and their others would only distract.
    return rule.step === "first-edges" && rule.target
      ? shown.replace(new RegExp(`[^${rule.target}]`, "g"), "?")
      : shown;
  }
  if (rule.step === "place-edges") return state;
  // Twisting and flipping go by the last colour alone.
  return showing(state, ["U", ...(rule.step === "twist-corners" ? TOP_CORNERS : TOP)]).replace(/[^D]/g, "?");
}

export function goalOf(size: number, step: StepId): Diagram {
  const state = applyMoves(heldSolved(size, step), algorithm(GOAL_EXAMPLES[step] ?? "", size));
  return { state: showing(state, GOALS[step]), view: "above" };
}

/** The cards for taking hold of the cube, and for the cube that one turn solves. */
function holdingCards(size: number): Card[] {
  const upright = heldSolved(size, "first-corners");
  const over = heldSolved(size, "place-corners");
  const picture = (state: State): Diagram => ({ state, view: "above" });
  return [
    {
      id: "hold.first",
      step: "first-corners",
      picture: picture(showing(upright, [size === 2 ? "UFL" : "U"])),
    },
    { id: "hold.over", step: "place-corners", picture: picture(showing(over, TWO_LAYERS)) },
    { id: "one-turn", step: "twist-corners", picture: picture(upright), isAside: true },
  ];
}

export function cardsOf(size: 2 | 3): Card[] {
  const cards = rulesOf(size).map((rule) =>
    cardOf(rule, heldSolved(size, rule.step), (example) => masked(example, rule)),
  );
  return [...holdingCards(size), ...cards].sort((a, b) => numberOf(a.step) - numberOf(b.step));
}
