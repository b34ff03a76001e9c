import type { Step, StepId } from "../../teaching/solution";

export const SEVEN_STEPS = [
  { id: "first-corners", number: 1 },
  { id: "first-edges", number: 2 },
  { id: "middle-edges", number: 3 },
  { id: "place-corners", number: 4, isTurnedOver: true },
  { id: "twist-corners", number: 5, isTurnedOver: true },
  { id: "place-edges", number: 6, isTurnedOver: true },
  { id: "flip-edges", number: 7, isTurnedOver: true },
] as const satisfies readonly (Step & { isTurnedOver?: true })[];

export type SevenStep = (typeof SEVEN_STEPS)[number];
export type StepNumber = SevenStep["number"];

export const STEP_NUMBERS: readonly StepNumber[] = SEVEN_STEPS.map((step) => step.number);

/** A 2×2 has only corners, so it takes only their steps. */
export function stepsOf(size: number): readonly SevenStep[] {
  return SEVEN_STEPS.filter((step) => size > 2 || step.id.endsWith("corners"));
}

export function numberOf(id: StepId): StepNumber {
  const step = SEVEN_STEPS.find((each) => each.id === id);
  if (!step) throw new RangeError(`${id} is not one of the seven steps`);
  return step.number;
}

/** The first colour is on top for three steps, and underneath from then on. */
export function isTurnedOver(id: StepId): boolean {
  return SEVEN_STEPS.some((step) => step.id === id && "isTurnedOver" in step);
}
