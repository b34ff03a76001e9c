// A method for the 3×3, on a reduced cube.

import type { Face } from "../../cube/face";
import { asThreeByThree } from "../../cube/lens";
import { applyMoves, isSolved, type State, sizeOf } from "../../cube/state";
import type { Progress, TeachingMethod } from "../../teaching/method";
import { movesOf, type Part, type SolvedStep, solvedStep } from "../../teaching/solution";
import { paritiesOf, parityParts, toggled } from "./parity";
import { enlargePart } from "./scale";

/** A cube, and the parts that have been played on it since they were last taken. */
class Work {
  state: State;
  private parts: Part[] = [];

  constructor(state: State) {
    this.state = state;
  }

  /** Says whether there was anything to play. */
  play(parts: readonly Part[]): boolean {
    this.parts.push(...parts);
    this.state = applyMoves(this.state, movesOf(parts));
    return parts.length > 0;
  }

  /** Plays a 3×3's parts. */
  playSmall(parts: readonly Part[]): void {
    this.play(parts.map((part) => enlargePart(sizeOf(this.state), part)));
  }

  take(): Part[] {
    return this.parts.splice(0);
  }
}

/** As a learner goes: by the 3×3's cards until none fits, which is how a parity shows. */
function taughtSteps(finish: TeachingMethod, reduced: State, { firstColour, done }: Progress): SolvedStep[] {
  const work = new Work(reduced);
  return finish.steps.map((step, index) => {
    if (index < done || isSolved(work.state)) return solvedStep(step, []);
    do work.playSmall(finish.partsOfStep?.(asThreeByThree(work.state), step.id, firstColour) ?? []);
    while (work.play(parityParts(finish, work.state, step.id, firstColour)));
    return solvedStep(step, work.take());
  });
}

/** Plans for the cube as if it had no parity, and plans again after each one. */
function plannedSteps(finish: TeachingMethod, reduced: State, firstColour: Face): SolvedStep[] {
  const work = new Work(reduced);
  const planned = (): readonly SolvedStep[] => {
    const small = asThreeByThree(work.state);
    return finish.solve(toggled(small, firstColour, paritiesOf(small)), { firstColour }).steps;
  };
  let plan = planned();
  let next = 0;
  return finish.steps.map((step, index) => {
    if (work.play(parityParts(finish, work.state, step.id, firstColour))) {
      plan = planned();
      next = 0;
    }
    const parts = plan.slice(next, index + 1).flatMap((each) => each.parts);
    work.playSmall(parts);
    next = index + 1;
    return solvedStep(step, work.take());
  });
}

export function finishingSteps(finish: TeachingMethod, reduced: State, built: Progress): SolvedStep[] {
  return finish.partsOfStep
    ? taughtSteps(finish, reduced, built)
    : plannedSteps(finish, reduced, built.firstColour);
}
