/** How far a cube has come, however it is held. */
import { FACES, type Face } from "../../cube/face";
import { regrips } from "../../cube/hold";
import { faceMove } from "../../cube/move";
import { applyMove, applyMoves, centreOf, isSolved, type State } from "../../cube/state";
import type { Progress, SolveOptions } from "../../teaching/method";
import { shows, sightOf } from "../../teaching/rules/sight";
import type { Sign } from "../../teaching/rules/signs";
import { HEADLIGHTS } from "./cards/last-layer";
import { GOALS, STEPS, stepsBefore } from "./steps";

/** With the first colour underneath. */
export function held(state: State, firstColour: Face): State {
  const regrip = regrips(3).find(({ hold }) => centreOf(state, hold.D) === firstColour);
  return applyMoves(state, regrip?.rotations ?? []);
}

function showsAll(cube: State, signs: readonly Sign[]): boolean {
  const sight = sightOf(cube, centreOf(cube, "D"), "D");
  return signs.every((sign) => shows(sight, sign));
}

/** The cube after the turn of this layer that makes the signs show, if one does. */
function linedUp(cube: State, layer: Face, signs: readonly Sign[]): State | undefined {
  const turned = ([1, 2, 3] as const).map((count) => applyMove(cube, faceMove(layer, count)));
  return [cube, ...turned].find((each) => showsAll(each, signs));
}

/** How many steps in order hold. The bottom may be a turn off, except that all of them means solved. */
export function stepsDone(state: State, firstColour: Face): number {
  if (isSolved(state)) return STEPS.length;
  const cube = linedUp(held(state, firstColour), "D", GOALS.cross);
  if (!cube) return 0;
  return STEPS.findIndex(({ id }, index) => index === STEPS.length - 1 || !showsAll(cube, GOALS[id]));
}

/** The chosen colour; otherwise the usual one, unless another has more steps done. */
export function progressOf(state: State, { firstColour, usualColour = "U" }: SolveOptions = {}): Progress {
  return (firstColour ? [firstColour] : [usualColour, ...FACES.filter((face) => face !== usualColour)])
    .map((colour) => ({ firstColour: colour, done: stepsDone(state, colour) }))
    .reduce((best, other) => (other.done > best.done ? other : best));
}

/** Whether the top cross has its edges in order, and the corners are still to do. */
export function hasEdgesFirst(state: State, { firstColour, done }: Progress): boolean {
  if (done !== stepsBefore("top-face") && done !== stepsBefore("top-corners")) return false;
  const cube = held(state, firstColour);
  const hasCornersInOrder = done === stepsBefore("top-corners") && showsAll(cube, HEADLIGHTS);
  const lined = linedUp(cube, "U", GOALS["top-edges"]);
  // Where both are in order, the ones that match the centres already are the finished ones.
  return hasCornersInOrder ? lined === cube : lined !== undefined;
}
