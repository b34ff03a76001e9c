import type { Face } from "../../cube/face";
import { applyMoves, isSolved, type State, sizeOf } from "../../cube/state";
import type { Progress } from "../../teaching/method";
import { movesOf, type Part, type Solution, type StepId, solvedStep } from "../../teaching/solution";
import { framesOf } from "./frames";
import { holdPart, oneTurnPart } from "./holding";
import { isTurnedOver, stepsOf } from "./steps";
import { nextPart } from "./teacher";

/** Every part of one step. The cube is only turned over if there is something to do. */
export function partsOfStep(start: State, step: StepId, firstColour: Face): Part[] {
  const hold = holdPart(start, firstColour, isTurnedOver(step) ? "D" : "U");
  const parts: Part[] = [];
  let state = applyMoves(start, hold?.moves ?? []);
  for (let part = nextPart(state, step, firstColour); part; part = nextPart(state, step, firstColour)) {
    parts.push(part);
    state = applyMoves(state, part.moves);
  }
  return hold && parts.length > 0 ? [hold, ...parts] : parts;
}

/** `seven`, for a solvable 2×2 or 3×3. */
export function teach(start: State, { firstColour, done }: Progress): Solution {
  const oneTurn = isSolved(start) ? undefined : oneTurnPart(start);
  let state = start;
  const steps = stepsOf(sizeOf(start)).map((step, index) => {
    if (index < done || isSolved(state)) return solvedStep(step, []);
    const parts = oneTurn ? [oneTurn] : partsOfStep(state, step.id, firstColour);
    state = applyMoves(state, movesOf(parts));
    return solvedStep(step, parts);
  });
  return { firstColour, lastColour: framesOf(start, firstColour)[0].letters.D, steps, moves: movesOf(steps) };
}
