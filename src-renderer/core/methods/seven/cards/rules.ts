import type { Rule, Rulebook } from "../../../teaching/rules/rule";
import type { StepId } from "../../../teaching/solution";
import { holdPart } from "../holding";
import { isTurnedOver, stepsOf } from "../steps";
import {
  CORNER_RULES,
  EDGE_RULES,
  FIRST_CORNER_RULE,
  MIDDLE_RULES,
  POCKET_CORNER_RULES,
} from "./first-layers";
import { LAST_CORNER_RULES, LAST_EDGE_RULES, LINE_UP_RULES } from "./last-layer";

const POCKET_RULES = [
  ...POCKET_CORNER_RULES,
  ...LINE_UP_RULES.filter(({ turn }) => turn === "U"),
  ...LAST_CORNER_RULES,
];
const RULES = [
  FIRST_CORNER_RULE,
  ...CORNER_RULES,
  ...EDGE_RULES,
  ...MIDDLE_RULES,
  ...LINE_UP_RULES,
  ...LAST_CORNER_RULES,
  ...LAST_EDGE_RULES,
];

export function rulesOf(size: number): readonly Rule[] {
  return size === 2 ? POCKET_RULES : RULES;
}

/** The cards to go through in a step, in order. */
export function rulesFor(size: number, step: StepId): Rule[] {
  return rulesOf(size).filter(
    (rule) => rule.step === step || (isTurnedOver(step) && LINE_UP_RULES.includes(rule)),
  );
}

export function rulebookOf(size: number): Rulebook {
  return {
    steps: stepsOf(size),
    rulesFor: (step) => rulesFor(size, step),
    firstColourOn: (step) => (isTurnedOver(step) ? "D" : "U"),
    holdPart,
  };
}
