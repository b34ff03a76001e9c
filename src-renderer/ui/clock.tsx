import type { JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { attempt, lastResult } from "../app/attempt";
import { clock, elapsedNow } from "../app/game-clock";
import { t } from "../app/settings";
import { game, playing } from "../app/state";
import { type Attempt, attemptTime, INSPECTION_MS, inspectionPenalty } from "../core/game/attempt";
import { formatClock, formatResult } from "../core/game/clock";
import { resultOf } from "../core/game/statistics";
import { playText } from "../shared/i18n/play";

const TIMED_TICK_MS = 100;

function timedReading(timed: Attempt): string {
  const now = performance.now();
  if (timed.startedAt !== undefined || timed.inspectingSince === undefined) {
    // Hundredths would only flicker.
    return formatResult(Math.floor(attemptTime(timed, now) / 10)).slice(0, -1);
  }
  const inspected = now - timed.inspectingSince;
  const penalty = inspectionPenalty(inspected);
  return penalty === "none" ? String(Math.ceil((INSPECTION_MS - inspected) / 1000)) : penalty.toUpperCase();
}

function Time(): JSX.Element {
  const [, tick] = useReducer((count: number, _: undefined) => count + 1, 0);
  const [timed, result] = [attempt.value, lastResult.value];
  const isRunning = timed
    ? (timed.startedAt ?? timed.inspectingSince) !== undefined
    : clock.value.runningSince !== undefined;
  useLayoutEffect(() => {
    const timer = isRunning
      ? setTimeout(tick, timed ? TIMED_TICK_MS : 1000 - (elapsedNow() % 1000))
      : undefined;
    return () => clearTimeout(timer);
  });
  const reading = timed
    ? timedReading(timed)
    : result
      ? formatResult(resultOf(result))
      : formatClock(elapsedNow());
  return (
    <span class={timed || result ? "time timed" : "time"} role="timer">
      {reading}
    </span>
  );
}

export function ClockAndCount(): JSX.Element {
  // They are the game's, which waits while another cube is on show.
  if (!playing.value) return <p class="status" />;
  const penalty = attempt.value?.penalty ?? "none";
  return (
    <p class="status">
      <Time />
      {penalty !== "none" && <b class="bad">{penalty.toUpperCase()}</b>}
      <span class="muted move-count">{t(playText.moves(game.value.moveCount))}</span>
    </p>
  );
}
