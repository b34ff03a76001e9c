import type { JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { type Attempt, attemptTime, INSPECTION_MS, inspectionPenalty } from "../../core/game/attempt";
import { formatResult } from "../../core/game/clock";
import { resultOf } from "../../core/game/statistics";
import { useTimer } from "./use-timer";

const TICK_MS = 100;

function readingOf(attempt: Attempt): string {
  const now = performance.now();
  if (attempt.startedAt !== undefined || attempt.inspectingSince === undefined) {
    // Hundredths would only flicker.
    return formatResult(Math.floor(attemptTime(attempt, now) / 10)).slice(0, -1);
  }
  const inspected = now - attempt.inspectingSince;
  const penalty = inspectionPenalty(inspected);
  return penalty === "none" ? String(Math.ceil((INSPECTION_MS - inspected) / 1000)) : penalty.toUpperCase();
}

export function TimedClock(): JSX.Element {
  const {
    attempt: { value: attempt },
    lastResult: { value: result },
  } = useTimer();
  const [, tick] = useReducer((count: number, _: undefined) => count + 1, 0);
  const isRunning = (attempt?.startedAt ?? attempt?.inspectingSince) !== undefined;
  useLayoutEffect(() => {
    const timer = isRunning ? setTimeout(tick, TICK_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <span class="time timed" role="timer">
      {attempt ? readingOf(attempt) : formatResult(result ? resultOf(result) : 0)}
    </span>
  );
}
