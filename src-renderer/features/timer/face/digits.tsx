import type { JSX } from "preact";
import { type Attempt, attemptTime, INSPECTION_MS, inspectionPenalty } from "../../../core/game/attempt";
import { formatMs, formatSingle } from "../../../core/timer/result";
import { useApp } from "../../../ui/context";
import { useTicks } from "../../../ui/use-ticks";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

const TICK_MS = 50;

function readingOf(attempt: Attempt, now: number): string {
  const { startedAt, inspectingSince } = attempt;
  // Hundredths would only flicker.
  if (startedAt !== undefined || inspectingSince === undefined)
    return formatMs(attemptTime(attempt, now)).replace(/(\.\d)\d$/, "$1");
  const inspected = Math.max(0, now - inspectingSince);
  const penalty = inspectionPenalty(inspected);
  return penalty === "none" ? String(Math.ceil((INSPECTION_MS - inspected) / 1000)) : penalty.toUpperCase();
}

/** The clock: the last result, until the next solve takes its place. */
export function Digits(): JSX.Element {
  const { platform } = useApp();
  const { attempts, choices, input, records } = useTimer();
  const attempt = attempts.current.value?.attempt;
  const hands = input.value.hands?.();
  const isHidden = attempts.isRunning.value && choices.content.value.hidesTime === true;
  useTicks(TICK_MS, !isHidden && (attempt?.startedAt ?? attempt?.inspectingSince) !== undefined);
  const now = platform.now();
  const isInspecting = attempt?.inspectingSince !== undefined && attempt.startedAt === undefined;
  const last = hands === "ready" ? undefined : records.last.value;
  const reading = attempt ? readingOf(attempt, now) : last ? formatSingle(last) : "0.00";
  return (
    <div
      class={styles.digits}
      role="timer"
      data-state={hands ?? (isInspecting ? "inspecting" : undefined)}
      style={{ "--characters": Math.max(5, reading.length) }}
    >
      {isHidden ? "…" : reading}
    </div>
  );
}
