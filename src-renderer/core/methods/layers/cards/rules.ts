import type { Rule, Rulebook } from "../../../teaching/rules/rule";
import type { StepId } from "../../../teaching/solution";
import { holdPart } from "../../seven/holding";
import { STEPS } from "../steps";
import { CROSS_LINE_UP, CROSS_RULES } from "./cross";
import { EDGES_FIRST_RULES, EDGES_LINE_UP, LAST_LAYER_RULES } from "./last-layer";
import { TWO_LAYER_RULES } from "./two-layers";

const TAUGHT = [...CROSS_RULES, ...TWO_LAYER_RULES, ...LAST_LAYER_RULES];

export const RULES: readonly Rule[] = [...TAUGHT, CROSS_LINE_UP, EDGES_LINE_UP, ...EDGES_FIRST_RULES];

function rulesIn(rules: readonly Rule[], step: StepId): Rule[] {
  return [...(step === "cross" ? [] : [CROSS_LINE_UP]), ...rules.filter((rule) => rule.step === step)];
}

export const RULEBOOK: Rulebook = {
  steps: STEPS,
  rulesFor: (step) => rulesIn(TAUGHT, step),
  firstColourOn: () => "D",
  holdPart,
};

/** The same, with the top corners done so that the top edges stay home. */
export const EDGES_FIRST_RULEBOOK: Rulebook = {
  ...RULEBOOK,
  rulesFor(step) {
    if (!EDGES_FIRST_RULES.some((rule) => rule.step === step)) return RULEBOOK.rulesFor(step);
    const [lineUp, ...own] = rulesIn(EDGES_FIRST_RULES, step);
    return [lineUp, EDGES_LINE_UP, ...own];
  },
};
