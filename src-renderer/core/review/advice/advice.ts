// Where a player's seconds go, over all their solves.

import { commonest, sum } from "../../figures";
import type { StepId } from "../../teaching/solution";
import type { Finish } from "../recognition/recognise";
import { type CaseCost, judgeCases, type Learnt } from "./cases";
import type { Digest, StepDigest } from "./digest";

/** With fewer, one bad solve would decide the advice. */
export const SOLVES_FOR_ADVICE = 12;
/** The player's method, and whether a cost has fallen, go by so many of the latest solves at most. */
export const LATELY = 50;
/** A cost below this is not worth an evening. */
const LEAST_COST_MS = 30;

export interface Cost {
  /** `pauses`: the time in a step during which nothing turns. `cross`: turns beyond the shortest. */
  readonly kind: "pauses" | "recognition" | "cross" | "waste" | "wrong-algorithm" | "two-looks" | "slow";
  readonly step?: StepId;
  readonly msPerSolve: number;
  /** The same in the latest solves, once there are enough to set beside the earlier ones. */
  readonly latelyMs?: number;
  readonly cases?: readonly string[];
}

export interface StepMeans {
  readonly step: StepId;
  readonly ms: number;
  readonly recognitionMs: number;
  readonly turns: number;
}

export interface Advice {
  readonly method: Digest["method"];
  readonly finish: Finish;
  readonly solves: number;
  readonly steps: readonly StepMeans[];
  /** These are empty until there are enough solves. The costliest come first. */
  readonly costs: readonly Cost[];
  readonly cases: readonly CaseCost[];
  readonly learnt: readonly Learnt[];
}

function inStep(
  step: StepId,
  measure: (each: StepDigest, solve: Digest) => number,
): (solve: Digest) => number {
  return (solve) => sum(solve.steps.map((each) => (each.step === step ? measure(each, solve) : 0)));
}

const meanOf = (digests: readonly Digest[], measure: (solve: Digest) => number): number =>
  sum(digests.map(measure)) / digests.length;

function habitsOf(digests: readonly Digest[], steps: readonly StepId[]): Cost[] {
  const latest = digests.slice(-Math.min(LATELY, digests.length >> 1));
  const cost = (kind: Cost["kind"], measure: (solve: Digest) => number, step?: StepId): Cost => ({
    kind,
    step,
    msPerSolve: meanOf(digests, measure),
    latelyMs: latest.length >= SOLVES_FOR_ADVICE ? meanOf(latest, measure) : undefined,
  });
  // What follows recognition in OLL and PLL is counted by case.
  const idling = (step: StepId): Cost =>
    step === "oll" || step === "pll"
      ? cost(
          "recognition",
          inStep(step, ({ recognitionMs }, { turnMs }) => Math.max(0, recognitionMs - turnMs)),
          step,
        )
      : cost(
          "pauses",
          inStep(step, ({ idleMs }) => idleMs),
          step,
        );
  return [
    ...steps.map(idling),
    cost("cross", ({ crossSurplus, turnMs }) => crossSurplus * turnMs, "cross"),
    cost("waste", ({ wastedTurns, turnMs }) => wastedTurns * turnMs),
    cost("wrong-algorithm", (solve) => sum(solve.steps.map(({ wrongMs }) => wrongMs))),
  ];
}

function byFault(cases: readonly CaseCost[]): Cost[] {
  return (["two-looks", "slow"] as const).flatMap((kind) =>
    ["oll", "pll"].map((step) => {
      const own = cases.filter((each) => each.fault === kind && each.case.toLowerCase().startsWith(step));
      return {
        kind,
        step,
        msPerSolve: sum(own.map((each) => each.msPerSolve)),
        cases: own.map((each) => each.case),
      };
    }),
  );
}

/** Over those of the solves, oldest first, that are by the method which the player now uses. */
export function adviceOver(all: readonly Digest[]): Advice | undefined {
  const known = all.filter(({ method }) => method !== "other");
  const finish = commonest(known.slice(-LATELY).map((digest) => digest.finish));
  if (!finish) return undefined;
  const digests = known.filter((digest) => digest.finish === finish);
  const ids = [...new Set(digests[0].steps.map(({ step }) => step))];
  const steps = ids.map((step) => {
    const mean = (field: "ms" | "recognitionMs" | "turns"): number =>
      meanOf(
        digests,
        inStep(step, (each) => each[field]),
      );
    return { step, ms: mean("ms"), recognitionMs: mean("recognitionMs"), turns: mean("turns") };
  });
  const facts = { method: digests[0].method, finish, solves: digests.length, steps };
  if (digests.length < SOLVES_FOR_ADVICE) return { ...facts, costs: [], cases: [], learnt: [] };
  const { costs: cases, learnt } = judgeCases(digests);
  const wrong = cases.filter(({ fault }) => fault === "wrong-algorithm").map((each) => each.case);
  const costs = [...habitsOf(digests, ids), ...byFault(cases)]
    .filter(({ msPerSolve }) => msPerSolve >= LEAST_COST_MS)
    .map((cost) => (cost.kind === "wrong-algorithm" ? { ...cost, cases: wrong } : cost));
  return { ...facts, costs: costs.sort((a, b) => b.msPerSolve - a.msPerSolve), cases, learnt };
}
