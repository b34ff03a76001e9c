import type { JSX } from "preact";
import { eventOf } from "../../../core/timer/events";
import { formatMs } from "../../../core/timer/result";
import { phaseDurations } from "../../../core/timer/solve";
import { timerText } from "../../../shared/i18n/timer";
import { blindText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

/** The phases of the solve that is running, so far, or of the last one. */
export function Phases(): JSX.Element | null {
  const { t } = useApp();
  const { attempts, choices, phaseCount, puzzle, records } = useTimer();
  const underway = attempts.current.value;
  const last = records.last.value;
  const phases = (underway ?? last)?.phases ?? [];
  if (phases.length === 0) return null;
  const durations = phaseDurations({ phases: [...phases], ms: last?.ms ?? 0 }).slice(
    0,
    underway ? -1 : undefined,
  );
  const isMemo =
    eventOf(puzzle.value).isBlindfolded && (underway ? phaseCount.value : durations.length) === 2;
  const isHidden = underway && choices.content.value.hidesTime;
  return (
    <ol class={styles.phases} aria-label={t(timerText.phases)}>
      {durations.map((ms, index) => (
        <li key={index}>
          <span class="muted">
            {isMemo ? t(index === 0 ? blindText.memo : blindText.execution) : `${index + 1}.`}
          </span>{" "}
          {isHidden ? "…" : formatMs(Math.max(0, ms))}
        </li>
      ))}
    </ol>
  );
}
