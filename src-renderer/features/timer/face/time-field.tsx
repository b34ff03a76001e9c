import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readTypedTime } from "../../../core/timer/result";
import { commandNames } from "../../../shared/i18n/commands";
import { timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

/** Takes the place of the digits while a time is typed. */
export function TimeField(): JSX.Element {
  const { t } = useApp();
  const { attempts, focusRequests, typedTime } = useTimer();
  const [isRefused, setRefused] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const close = (): void => {
    field.current?.blur();
    typedTime.value = undefined;
    focusRequests.value++;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    const typed = event.key === "Enter" ? (typedTime.peek() ?? "").trim() : "";
    const timing = readTypedTime(typed);
    if (timing) attempts.addTyped(timing);
    if (timing || typed === "") close();
    else setRefused(true);
  };
  return (
    <>
      <input
        ref={field}
        type="text"
        class={styles.digits}
        maxLength={16}
        value={typedTime.value}
        aria-label={t(commandNames["timer.typeTime"])}
        aria-invalid={isRefused}
        aria-describedby="time-hint"
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          typedTime.value = currentTarget.value;
          setRefused(false);
        }}
      />
      <p
        id="time-hint"
        class={isRefused ? `${styles.underDigits} bad` : `${styles.underDigits} muted`}
        aria-live="polite"
      >
        {t(isRefused ? timerText.notATime : timerText.typeHint)}
      </p>
    </>
  );
}
