import { MessageSquare } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../../../core/language/text";
import { lateStartMs } from "../../../core/timer/penalties";
import { formatResult } from "../../../core/timer/result";
import { timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { IconButton } from "../../../ui/controls";
import { SolveActions } from "../solve-actions";
import type { Timer } from "../timer";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

function instructionOf({ attempts, input, records }: Timer): Text | undefined {
  if (attempts.isRunning.value) return undefined;
  if (attempts.call.value) return timerText.call(attempts.call.value);
  const last = attempts.isUnderway.value ? undefined : records.last.value;
  if (last?.assisted) return timerText.assistedNote;
  return last?.penalty === "+2" && lateStartMs(last) > 0 ? timerText.lateStart : input.value.instruction();
}

/** How much faster or slower the result is than the one before. */
function Difference({ solve }: { solve: string }): JSX.Element | null {
  const { t } = useApp();
  const { difference, figures } = useTimer().records.summary.value ?? {};
  if (!difference || figures?.[0].current?.solve !== solve) return null;
  return (
    <b
      class={difference < 0 ? `${styles.difference} good` : `${styles.difference} muted`}
      title={t(timerText.sinceLast)}
    >
      {difference < 0 ? "−" : "+"}
      {formatResult(Math.abs(difference))}
    </b>
  );
}

/** Under the digits: what to do next, and what can be done with the result. */
export function Instruction(): JSX.Element {
  const { sheet, t } = useApp();
  const timer = useTimer();
  const instruction = instructionOf(timer);
  const last = timer.attempts.isUnderway.value ? undefined : timer.records.last.value;
  const comment = (): void => {
    sheet.value = undefined;
    timer.opened.value = last && { id: last.id, toComment: true };
  };
  return (
    <div class={styles.underDigits}>
      <p class={timer.attempts.call.value ? styles.call : "muted"}>{instruction && t(instruction)}</p>
      {last && (
        <SolveActions solve={last}>
          <IconButton icon={MessageSquare} label={timerText.comment} onClick={comment} />
          {timer.kind.value === "real" && <Difference solve={last.id} />}
        </SolveActions>
      )}
    </div>
  );
}
