import { isSolved, type State, sizeOf } from "../../cube/state";
import { oneTurnPart } from "../../teaching/rules/teacher";
import type { Frame } from "../seven/frames";
import { type StepNumber, stepsOf } from "../seven/steps";
import type { Found, FoundPart } from "./found";
import { inView } from "./in-view";
import type { Manoeuvre } from "./manoeuvre";
import { partOf, type Stance, stanceAfter } from "./parts";

function assemble(
  size: number,
  { letters }: Frame,
  partsOf: (step: StepNumber) => readonly FoundPart[],
): Found {
  const steps = stepsOf(size).map(({ number }) => ({ step: number, parts: partsOf(number) }));
  return { firstColour: letters.U, lastColour: letters.D, steps };
}

function firstOpenStep(size: number, frame: Frame): StepNumber {
  return stepsOf(size).find(({ number }) => number > frame.stepsDone)?.number ?? 7;
}

/** Writes manoeuvres out as the steps and parts that the player follows. */
export function writtenOut(size: number, frame: Frame, manoeuvres: readonly Manoeuvre[]): Found {
  let stance: Stance = frame;
  const parts: { part: FoundPart; step: number }[] = [];
  for (const manoeuvre of manoeuvres) {
    // A finished step gets no moves: a layer that it left a turn off is lined up in the first open one.
    const step = Math.max(manoeuvre.case.step, firstOpenStep(size, frame));
    for (const shown of inView(manoeuvre, stance)) {
      parts.push({ part: partOf(size, frame.letters, stance, shown), step });
      stance = stanceAfter(stance, shown);
    }
  }
  return assemble(size, frame, (step) => parts.filter((each) => each.step === step).map(({ part }) => part));
}

/** The solution of a cube that is solved, or that one turn solves. */
export function obviousSolution(state: State, frame: Frame): Found | undefined {
  const size = sizeOf(state);
  if (isSolved(state)) return assemble(size, frame, () => []);
  const turn = oneTurnPart(state);
  if (!turn) return undefined;
  const { segments, moves } = turn;
  const part: FoundPart = {
    case: "one-turn",
    algorithm: "",
    segments,
    moves,
    pieces: [],
    places: [],
    merged: false,
  };
  return assemble(size, frame, (step) => (step === firstOpenStep(size, frame) ? [part] : []));
}
