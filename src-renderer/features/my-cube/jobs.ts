import type { Colour, Palette } from "../../core/cube/colour";
import { normalise } from "../../core/cube/diagnosis/normalise";
import { FACES } from "../../core/cube/face";
import type { State } from "../../core/cube/state";
import { methodFor } from "../../core/methods";
import { usualColourOf } from "../../core/teaching/explain";
import type { MethodChoice } from "../../core/teaching/method";
import type { Solution } from "../../core/teaching/solution";

export interface LessonRequest {
  readonly state: State;
  readonly palette: Palette;
  readonly firstColour?: Colour;
  readonly method: MethodChoice;
}

export interface Lesson extends Solution {
  readonly method: MethodChoice;
  /** What the lesson's letters stand for. They may not be those of the cube as it was entered. */
  readonly palette: Palette;
}

export function lesson({ firstColour, method, ...entered }: LessonRequest): Lesson {
  const { state, palette } = normalise(entered.state, entered.palette);
  const solution = methodFor(method).solve(state, {
    firstColour: FACES.find((letter) => palette[letter] === firstColour),
    usualColour: usualColourOf(palette),
  });
  return { ...solution, method, palette };
}
