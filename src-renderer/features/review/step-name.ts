import type { App } from "../../app/app";
import { type Face, OPPOSITE } from "../../core/cube/face";
import type { Size } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { methodFor } from "../../core/methods";
import { settingOf } from "../../core/teaching/explain";
import type { StepId } from "../../core/teaching/solution";
import { worded } from "../../core/teaching/words";
import { reviewStepNames } from "../../shared/i18n/review";

export function stepName({ shown }: App, step: StepId, size: Size, firstColour: Face = "U"): Text {
  const colours = { firstColour, lastColour: OPPOSITE[firstColour] };
  return (
    reviewStepNames[step] ??
    worded(
      methodFor({ id: "seven", size }).words.steps[step].title,
      settingOf(size, shown.chosenScheme.value.palette, colours),
    )
  );
}
