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

/** What takes the player to Learn to practise these cases, or else the step. Nothing if Learn has neither. */
export function drillOf({ commands }: App, { size, finish, step }: Drilled): (() => void) | undefined {
  if (!step || step === THREE_BY_THREE || !METHODS.some(({ id }) => id === finish)) return undefined;
  return () =>
    commands.run("course.practise", { method: finish, step: step === "pair" ? "f2l" : step, size });
}
