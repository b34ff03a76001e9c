// What the help points at on the cube.
import { slotFacelets } from "../../core/cube/geometry";
import { type State, sizeOf } from "../../core/cube/state";
import { piecesThatMatter } from "../../core/solver/seven-step/progress";
import { homeSlotsAfter } from "../../core/solver/seven-step/slots";
import { emphasise, faceletsOfPieces } from "../../view/emphasis";
import type { Emphasis } from "../../view/scene";
import type { Stretch, Tutorial } from "./plan";

/** The goal, then the piece, then the moves. */
export type HintLevel = 1 | 2 | 3;

/** The point of a lesson that is on screen. */
export interface LessonPoint {
  readonly kind: "demo" | "guided" | "hint";
  readonly tutorial: Tutorial;
  readonly index: number;
  /** None at the lesson's end. */
  readonly stretch?: Stretch;
  readonly dose: HintLevel;
  readonly isOffRoute?: boolean;
}

export function emphasisAt(point: LessonPoint, state: State, dims: boolean): Emphasis[] | undefined {
  if (!point.stretch || point.dose === 1) return undefined;
  const { step, part, from } = point.stretch;
  const matter = [...piecesThatMatter(state, part.firstColour, step), ...part.pieces];
  const isOnRoute = point.tutorial.route.states[point.index] === state;
  return emphasise(state, {
    dim: dims ? faceletsOfPieces(state, matter, { others: true }) : [],
    slot: isOnRoute
      ? homeSlotsAfter(part, point.index - from).flatMap((slot) => slotFacelets(sizeOf(state), slot))
      : [],
    piece: faceletsOfPieces(state, part.pieces),
  });
}
