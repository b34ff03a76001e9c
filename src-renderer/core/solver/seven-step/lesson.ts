import { movesByName } from "../../cube/notation";
import { applyMove, isSolved, type State, sizeOf } from "../../cube/state";
import type { Frame } from "./frames";
import { inView } from "./in-view";
import type { Manoeuvre } from "./manoeuvre";
import { partOf, type Stance, stanceAfter } from "./parts";
import { type Lesson, movesOf, type Part, type StepNumber, stepNumbersOf } from "./solution";

export function assemble(size: number, frame: Frame, partsOf: (step: StepNumber) => readonly Part[]): Lesson {
  const steps = stepNumbersOf(size).map((step) => {
    const parts = partsOf(step);
    return { step, parts, moves: movesOf(parts) };
  });
  return { firstColour: frame.colour, steps, moves: movesOf(steps) };
}

function firstOpenStep(size: number, frame: Frame): StepNumber {
  return stepNumbersOf(size).find((step) => step > frame.stepsDone) ?? 7;
}

/** Writes manoeuvres out as the steps and parts that the player follows. */
export function lessonOf(size: number, frame: Frame, manoeuvres: readonly Manoeuvre[]): Lesson {
  let stance: Stance = frame;
  const parts: { part: Part; step: number }[] = [];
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

/** The lesson for a cube that is solved, or that one turn solves. */
export function obviousLesson(state: State, frame: Frame): Lesson | undefined {
  const size = sizeOf(state);
  if (isSolved(state)) return assemble(size, frame, () => []);
  const turn = [...movesByName(size).values()].find(
    (move) => move.first === move.last && isSolved(applyMove(state, move)),
  );
  if (!turn) return undefined;
  const part: Part = {
    case: "one-turn",
    algorithm: "",
    segments: [{ role: "align", moves: [turn] }],
    moves: [turn],
    pieces: [],
    places: [],
    size,
    firstColour: frame.letters.U,
    lastColour: frame.letters.D,
    steers: false,
    merged: false,
  };
  return assemble(size, frame, (step) => (step === firstOpenStep(size, frame) ? [part] : []));
}
