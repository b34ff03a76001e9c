import type { JSX } from "preact";
import { FACES } from "../../../core/cube/face";
import { colourName } from "../../../core/language/cube-words";
import type { Text } from "../../../core/language/text";
import { type CrossColour, type CrossCost, crossLimits } from "../../../core/review/advice/crosses";
import { formatMs } from "../../../core/timer/result";
import { adviceText } from "../../../shared/i18n/advice";
import { useApp } from "../../../ui/context";
import { Choice } from "../../../ui/controls";
import { makeHistory, type Overview } from "../history";

function inWords(cost: CrossCost | undefined, colour: CrossColour): Text {
  if (!cost) return adviceText.fewCrosses;
  const { hard, easy } = crossLimits(colour);
  return cost.isSure
    ? adviceText.hardCost(hard, easy, formatMs(cost.ms), cost.solves)
    : adviceText.noHardCost(cost.solves);
}

/** What hard crosses cost in the solves that have no moves. Without an overview, it is being worked out. */
export function HardCrosses({
  overview,
  onChoose,
}: {
  overview?: Overview;
  onChoose?(colour: CrossColour): void;
}): JSX.Element {
  const { features, shown, t } = useApp();
  const { choices } = features.get(makeHistory);
  const { crossColour } = choices.content.value;
  const { palette } = shown.chosenScheme.value;
  return (
    <>
      <h3>{t(adviceText.hardCrosses)}</h3>
      {overview ? (
        <p role="status">{t(inWords(overview.crosses?.cost, crossColour))}</p>
      ) : (
        <progress aria-label={t(adviceText.hardCrosses)} />
      )}
      <Choice<CrossColour>
        label={adviceText.crossColour}
        value={crossColour}
        options={[
          ...FACES.map((face) => [face, colourName(palette[face])] as const),
          ["any", adviceText.anyColour],
        ]}
        onChange={(chosen) => {
          choices.change({ crossColour: chosen });
          onChoose?.(chosen);
        }}
      />
    </>
  );
}
