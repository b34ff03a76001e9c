import { MessageSquare } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../../../core/language/text";
import { pointsOf } from "../../../core/timer/multi-blind";
import { lateStartMs } from "../../../core/timer/penalties";
import { DNF, formatFigure, resultOf } from "../../../core/timer/result";
import { timerText } from "../../../shared/i18n/timer";
import { blindText, roundText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { IconButton } from "../../../ui/controls";
import { SolveActions } from "../solve-actions";
import type { Timer } from "../timer";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";
import { Phases } from "./phases";

function instructionOf(timer: Timer): Text | undefined {
  const { attempts, input, records } = timer;
  if (attempts.isRunning.value) return undefined;
  if (attempts.call.value) return timerText.call(attempts.call.value);
  if (attempts.isUnderway.value) return input.value.instruction();
  const last = records.last.value;
  if (last?.assisted) return timerText.assistedNote;
  if (last?.penalty === "+2" && lateStartMs(last) > 0) return timerText.lateStart;
  if (last?.cubes && resultOf(last) !== DNF) return blindText.points(pointsOf(last.cubes));
  if (timer.fewestMoves.isEvent.value) return undefined;
  const isAsked = timer.rounds.rules.value && attempts.inspects && input.value === timer.spaceBar;
  return isAsked ? roundText.ready : input.value.instruction();
}

/** How much faster or slower the result is than the one before. */
function Difference({ solve }: { solve: string }): JSX.Element | null {
  const { t } = useApp();
  const { puzzle, records } = useTimer();
  const { difference, figures } = records.summary.value ?? {};
  if (!difference || figures?.[0].current?.solve !== solve) return null;
  return (
    <b
      class={difference < 0 ? `${styles.difference} good` : `${styles.difference} muted`}
      title={t(timerText.sinceLast)}
    >
      {difference < 0 ? "−" : "+"}
      {formatFigure(Math.abs(difference), puzzle.value, 1)}
    </b>
  );
}

/** Under the digits: what to do next, and what can be done with the result. */
export function Instruction(): JSX.Element {
  const { sheet, t } = useApp();
  const timer = useTimer();
  const instruction = instructionOf(timer);
  const last = timer.attempts.isUnderway.value ? undefined : timer.records.last.value;
  const hasPhases = Boolean((timer.attempts.current.value ?? last)?.phases.length);
  const comment = (): void => {
    sheet.value = undefined;
    timer.opened.value = last && { id: last.id, toComment: true };
  };
  return (
    <div class={styles.underDigits}>
      {hasPhases ? (
        <Phases />
      ) : (
        <p class={timer.attempts.call.value ? styles.call : "muted"}>{instruction && t(instruction)}</p>
      )}
      {last && (
        <SolveActions solve={last}>
          <IconButton icon={MessageSquare} label={timerText.comment} onClick={comment} />
          {timer.kind.value === "real" && <Difference solve={last.id} />}
        </SolveActions>
      )}
    </div>
  );
}
