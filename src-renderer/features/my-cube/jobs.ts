import type { Colour, Palette } from "../../core/cube/colour";
import { normalise } from "../../core/cube/diagnosis/normalise";
import { FACES } from "../../core/cube/face";
import type { State } from "../../core/cube/state";
import { methodOf } from "../../core/methods";
import { usualColourOf } from "../../core/teaching/explain";
import type { Solution } from "../../core/teaching/solution";

export interface LessonRequest {
  readonly state: State;
  readonly palette: Palette;
  readonly firstColour?: Colour;
  readonly shortened: boolean;
}

export interface Lesson extends Solution {
  /** What the lesson's letters stand for. They may not be those of the cube as it was entered. */
  readonly palette: Palette;
}

export function lesson({ firstColour, shortened, ...entered }: LessonRequest): Lesson {
  const { state, palette } = normalise(entered.state, entered.palette);
  const solution = methodOf(state).solve(state, {
    firstColour: FACES.find((letter) => palette[letter] === firstColour),
    usualColour: usualColourOf(palette),
    shortened,
  });
  return { ...solution, palette };
}
