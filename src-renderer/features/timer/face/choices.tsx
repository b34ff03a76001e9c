import { Copy, Eye, PencilLine, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { KINDS } from "../../../core/timer/solve";
import { commandNames } from "../../../shared/i18n/commands";
import { kindNames, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { CommandButton } from "../../../ui/controls";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

/** Which cube is timed, and how. */
export function Choices(): JSX.Element {
  const { commands, queue, settings, shown, t } = useApp();
  const timer = useTimer();
  return (
    <div class={`row ${styles.timerChoices} ${styles.resting}`}>
      <fieldset class="segmented" aria-label={t(timerText.kind)}>
        {KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={timer.kind.value === kind}
            onClick={() =>
              queue.enqueue(
                () => timer.kind.peek() !== kind && timer.chooseCube(kind, shown.chosenSize.peek()),
              )
            }
          >
            {t(kindNames[kind])}
          </button>
        ))}
      </fieldset>
      <button
        type="button"
        class="quiet"
        title={t(commandNames["timed.inspection"])}
        aria-pressed={settings.inspection.value}
        onClick={() => commands.run("timed.inspection")}
      >
        <Eye />
        {t(timerText.inspection)}
      </button>
      <span class={styles.spacer} />
      {timer.kind.value === "real" && <CommandButton id="timer.typeTime" icon={PencilLine} iconOnly />}
      <CommandButton id="edit.copyScramble" icon={Copy} iconOnly />
      <CommandButton id="timer.nextScramble" icon={Shuffle} iconOnly />
    </div>
  );
}
