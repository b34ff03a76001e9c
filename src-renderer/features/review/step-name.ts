import type { App } from "../../app/app";
import { type Face, OPPOSITE } from "../../core/cube/face";
import type { StepId } from "../../core/teaching/solution";
import { reviewStepNames } from "../../shared/i18n/review";
import type { Text } from "../../shared/i18n/text";
import { settingOf, WORDS } from "../../shared/teaching/explain";
import { worded } from "../../shared/teaching/words";

export function stepName({ shown }: App, step: StepId, size: number, firstColour: Face = "U"): Text {
  const colours = { firstColour, lastColour: OPPOSITE[firstColour] };
  return (
    reviewStepNames[step] ??
    worded(WORDS.steps[step].title, settingOf(size, shown.chosenScheme.value.palette, colours))
  );
}
