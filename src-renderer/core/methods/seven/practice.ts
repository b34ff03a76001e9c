import { CORNERS, type Cubies, EDGES, fromCubies, parityOf, randomOrientations } from "../../cube/cubies";
import type { Face } from "../../cube/face";
import { HOME, regrips } from "../../cube/hold";
import { renameLetters } from "../../cube/letters";
import { algorithm } from "../../cube/notation";
import { type Random, randomBelow, shuffled } from "../../cube/random";
import { applyMoves, type State } from "../../cube/state";
import type { StepId } from "../../teaching/solution";
import { framesOf, stepsDone } from "./frames";
import { PIECES_OF_STEP } from "./position";
import { isTurnedOver, numberOf, STEP_NUMBERS, type StepNumber, stepsOf } from "./steps";

/** Mixes the corners or the edges, which start at `offset` in PIECES, as far as the earlier steps allow. */
function mix(
  random: Random,
  step: StepNumber,
  offset: number,
  count: number,
  ways: number,
): [number[], number[]] {
  const slots = Array.from({ length: count }, (_, slot) => slot);
  const leftBy = (steps: readonly StepNumber[]): number[] =>
    slots.filter((slot) => !steps.some((each) => PIECES_OF_STEP[each].includes(offset + slot)));
  const earlier = STEP_NUMBERS.filter((each) => each < step);
  const movable = leftBy(earlier);
  const turnable = leftBy(earlier.filter((each) => each !== 4 && each !== 6));
  const pieces = shuffled(random, movable);
  const orientations = randomOrientations(random, turnable.length, ways);
  return [
    slots.map((slot) => pieces[movable.indexOf(slot)] ?? slot),
    slots.map((slot) => orientations[turnable.indexOf(slot)] ?? 0),
  ];
}

function randomBefore(step: StepNumber, random: Random): Cubies {
  for (;;) {
    const [corners, twists] = mix(random, step, 0, CORNERS.length, 3);
    const [edges, flips] = mix(random, step, CORNERS.length, EDGES.length, 2);
    if (parityOf(corners) === parityOf(edges)) return { corners, twists, edges, flips };
  }
}

/** A random cube with every earlier step done and this one not, held as the lesson holds it. */
export function practiceState(id: StepId, firstColour: Face, random: Random, size: 2 | 3 = 3): State {
  if (!stepsOf(size).some((step) => step.id === id)) throw new RangeError(`A 2×2 has no step ${id}`);
  const step = numberOf(id);
  const letters = regrips(size).find(({ hold }) => hold.U === firstColour)?.hold ?? HOME;
  for (;;) {
    const upright = renameLetters(fromCubies(randomBefore(step, random), size), letters);
    // Step 2 leaves the first layer a turn off more often than not.
    const top = id === "middle-edges" ? ["", "U", "U2", "U'"][randomBelow(random, 4)] : "";
    const state = applyMoves(upright, algorithm(isTurnedOver(id) ? "z2" : top, size));
    // With a pair built by luck, perhaps out of sight, a 2×2 could not be begun from any corner.
    if (
      size === 2 &&
      id === "first-corners" &&
      framesOf(state, firstColour).some(({ progress }) => progress > 1)
    )
      continue;
    if (stepsDone(state, firstColour) < step) return state;
  }
}
