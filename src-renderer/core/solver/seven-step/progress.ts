import type { Face } from "../../cube/face";
import { FACES } from "../../cube/face";
import type { Move } from "../../cube/move";
import { applyMove, isSolved, type State, sizeOf } from "../../cube/state";
import { framesOf, framesOfAllColours, furthest, leadingFrames } from "./frames";
import { PIECES, PIECES_OF_STEP } from "./position";
import { STEP_NUMBERS, type StepNumber, stepNumbersOf } from "./solution";

/**
 * How many steps in order hold on a 3×3 or 2×2, however it is held. The first or last layer may be a
 * turn off, except that 7 means solved. A 2×2 gives 0, 3, 4 or 7.
 */
export function stepsDone(state: State, firstColour: Face): number {
  return furthest(framesOf(state, firstColour))[0].stepsDone;
}

export interface Progress {
  readonly firstColour: Face;
  readonly done: number;
}

/** The colour being built: `preferred`, unless another has more steps done. */
export function progressOf(state: State, preferred?: Face): Progress {
  const frames = framesOfAllColours(state);
  const [leader] = leadingFrames(frames);
  const frame =
    frames.find((each) => each.colour === preferred && each.stepsDone === leader.stepsDone) ?? leader;
  return { firstColour: frame.colour, done: frame.stepsDone };
}

export interface Splits {
  readonly firstColour: Face;
  /** For each step, how many moves had been made when it was first reached. */
  readonly ends: readonly number[];
}

/** The method's shortest algorithm after step 2. */
const SHORTEST_ALGORITHM = 6;

/** Other methods build the first layer's edges before its corners, or finish everything at once. */
function followsMethod([corners, edges, , , , , end]: readonly number[]): boolean {
  return edges === 0 || (corners < edges && end - edges >= SHORTEST_ALGORITHM);
}

/** Where each step of a finished 3×3 solve ended; nothing if it plainly went another way. */
export function stepSplits(start: State, moves: readonly Move[]): Splits | undefined {
  const states = [start];
  for (const move of moves) states.push(applyMove(states[states.length - 1], move));
  if (sizeOf(start) !== 3 || !isSolved(states[moves.length])) return undefined;

  // Algorithms break earlier steps for a while, so a step ends when it first holds.
  const splitsOf = (firstColour: Face): Splits => {
    const done = states.map((state) => stepsDone(state, firstColour));
    return { firstColour, ends: STEP_NUMBERS.map((step) => done.findIndex((count) => count >= step)) };
  };
  const lateness = ({ ends }: Splits): number => ends.reduce((sum, end) => sum + end);
  const [earliest] = FACES.map(splitsOf).sort((a, b) => lateness(a) - lateness(b));
  return followsMethod(earliest.ends) ? earliest : undefined;
}

/** The corners and edges of a step and of those before it, each as the letters of its stickers. */
export function piecesThatMatter(
  state: State,
  firstColour: Face,
  step: StepNumber,
): readonly (readonly Face[])[] {
  const [{ letters }] = framesOf(state, firstColour);
  const steps = stepNumbersOf(sizeOf(state)).filter((each) => each <= step);
  const pieces = new Set(steps.flatMap((each) => PIECES_OF_STEP[each]));
  return [...pieces].map((piece) => PIECES[piece].map((face) => letters[face]));
}
