import { computed } from "@preact/signals";
import { FACES, type Face } from "../../core/cube/face";
import { type Progress, progressOf, stepsDone } from "../../core/solver/seven-step/progress";
import { settings } from "../settings";
import { game, lastTutorial, scheme } from "../state";

/** The letter of the colour that the player has chosen to start with, if this cube has that colour. */
export function chosenFirstColour(): Face | undefined {
  return FACES.find((face) => scheme.value.palette[face] === settings.firstColour.value);
}

/** The colour for the next lesson; nothing leaves the choice to the solver. */
export function firstColourForLesson(): Face | undefined {
  const { position, marks } = game.peek();
  const taught = lastTutorial.peek()?.lesson.firstColour;
  return (
    marks.practice?.firstColour ?? chosenFirstColour() ?? (taught && progressOf(position, taught).firstColour)
  );
}

/** How far the player is in free play, with whichever colour they are building. */
export const progress = computed((): Progress | undefined => {
  const { size, position, marks } = game.value;
  if (size > 3) return undefined;
  const practised = marks.practice?.firstColour;
  if (practised) return { firstColour: practised, done: stepsDone(position, practised) };
  return progressOf(position, lastTutorial.value?.lesson.firstColour ?? chosenFirstColour());
});
