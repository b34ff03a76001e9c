import type { JSX } from "preact";
import { verbatim } from "../../../core/language/text";
import { displayChord } from "../../../input/chord";
import { commandNames } from "../../../shared/i18n/commands";
import { optionsText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { Choice, Switch } from "../../../ui/controls";
import { Sheet } from "../../../ui/panel";
import { useTimer } from "../use-timer";

/** 550 is a Stackmat's. */
const HOLDS_MS = [0, 300, 550, 1000];
const MOST_PHASES = 10;

function CommandSwitch({
  id,
}: {
  id: "timed.inspection" | "timer.hideTime" | "timer.csTimerKeys";
}): JSX.Element {
  const { commands } = useApp();
  return (
    <Switch label={commandNames[id]} checked={commands.isChecked(id)} onChange={() => commands.run(id)} />
  );
}

export function OptionsSheet(): JSX.Element {
  const { isMac, t } = useApp();
  const timer = useTimer();
  return (
    <Sheet title={commandNames["timer.options"]}>
      <CommandSwitch id="timed.inspection" />
      <CommandSwitch id="timer.hideTime" />
      <Choice
        label={optionsText.hold}
        value={timer.holdMs.value}
        options={HOLDS_MS.map((ms) => [ms, optionsText.seconds(ms / 1000)])}
        onChange={(holdMs) => timer.choices.change({ holdMs })}
      />
      {timer.kind.value === "real" && !timer.fewestMoves.isEvent.value && (
        <div>
          <Choice
            label={optionsText.phases}
            value={timer.phaseCount.value}
            options={Array.from({ length: MOST_PHASES }, (_, index) => [
              index + 1,
              verbatim(String(index + 1)),
            ])}
            onChange={(count) => timer.setPhaseCount(count)}
          />
          <p class="small muted">{t(optionsText.phasesHelp)}</p>
        </div>
      )}
      <div>
        <CommandSwitch id="timer.csTimerKeys" />
        <p class="small muted">{t(optionsText.csTimerKeysHelp(displayChord("Mod+", isMac)))}</p>
      </div>
    </Sheet>
  );
}
