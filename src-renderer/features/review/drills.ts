import type { App } from "../../app/app";
import type { Size } from "../../core/cube/state";
import { METHODS } from "../../core/methods";
import { type Finish, THREE_BY_THREE } from "../../core/review/recognition/recognise";
import type { StepId } from "../../core/teaching/solution";

export interface Drilled {
  readonly size: Size;
  readonly finish: Finish;
  readonly step?: StepId;
  readonly cases?: readonly string[];
}

/** A step of a review as the tutor knows it, if the tutor teaches it. */
export function taughtStep(finish: Finish, step?: StepId): { method: string; step: StepId } | undefined {
  const isTaught = step && step !== THREE_BY_THREE && METHODS.some(({ id }) => id === finish);
  return isTaught ? { method: finish, step: step === "pair" ? "f2l" : step } : undefined;
}

/** What takes the player to Learn to practise these cases, or else the step. Nothing if Learn has neither. */
export function drillOf(
  { commands }: App,
  { size, finish, step, cases = [] }: Drilled,
): (() => void) | undefined {
  if (cases.length > 0) return () => commands.run("trainer.drill", { cases });
  const taught = taughtStep(finish, step);
  return taught && (() => commands.run("course.practise", { ...taught, size }));
}
