import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatClock } from "../../../core/game/clock";
import type { Text } from "../../../core/language/text";
import { eventOf } from "../../../core/timer/events";
import { commandNames } from "../../../shared/i18n/commands";
import { timerText } from "../../../shared/i18n/timer";
import { blindText, fewestMovesText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import type { Timer } from "../timer";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

function hintFor({ puzzle, typedResult }: Timer, isRefused: boolean): Text {
  const solve = typedResult.corrected.value;
  if (solve?.cubes && !typedResult.text.value?.includes("/"))
    return blindText.howMany(solve.cubes.attempted, formatClock(solve.ms));
  const { score } = eventOf(solve?.puzzle ?? puzzle.value);
  if (!score) return isRefused ? timerText.notATime : timerText.typeHint;
  return (score === "moves" ? fewestMovesText : blindText)[isRefused ? "notAResult" : "typeHint"];
}

/** Takes the place of the digits while a result is typed. */
export function TimeField(): JSX.Element {
  const { queue, t } = useApp();
  const timer = useTimer();
  const { text, corrected } = timer.typedResult;
  const [isRefused, setRefused] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    if (corrected.value) field.current?.select();
  }, [corrected.value]);
  const close = (): void => {
    field.current?.blur();
    timer.typedResult.close();
    timer.focusRequests.value++;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // The hand that stopped a multi-blind's clock may still be down.
    if (event.repeat && event.key === " ") event.preventDefault();
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    const isDropped = event.key === "Escape" || !text.peek()?.trim();
    const timing = isDropped ? undefined : timer.typedResult.read();
    const solve = corrected.peek();
    if (timing) queue.enqueue(() => timer.typedResult.keep(timing, solve));
    if (timing || isDropped) close();
    else setRefused(true);
  };
  return (
    <>
      <input
        ref={field}
        type="text"
        class={styles.digits}
        style={{ "--characters": Math.max(8, (text.value?.length ?? 0) + 1) }}
        maxLength={24}
        value={text.value}
        aria-label={t(commandNames[corrected.value ? "timer.correct" : "timer.typeTime"])}
        aria-invalid={isRefused}
        aria-describedby="time-hint"
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
          setRefused(false);
        }}
      />
      <p id="time-hint" class={`${styles.underDigits} ${isRefused ? "bad" : "muted"}`} aria-live="polite">
        {t(hintFor(timer, isRefused))}
      </p>
    </>
  );
}
