import type { App } from "../../app/app";
import { type Face, OPPOSITE } from "../../core/cube/face";
import type { Text } from "../../core/language/text";
import { settingOf, WORDS } from "../../core/teaching/explain";
import type { StepId } from "../../core/teaching/solution";
import { worded } from "../../core/teaching/words";
import { reviewStepNames } from "../../shared/i18n/review";

export function stepName({ shown }: App, step: StepId, size: number, firstColour: Face = "U"): Text {
  const colours = { firstColour, lastColour: OPPOSITE[firstColour] };
  return (
    reviewStepNames[step] ??
    worded(WORDS.steps[step].title, settingOf(size, shown.chosenScheme.value.palette, colours))
  );
}
