import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../../../core/language/text";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";
import styles from "./session-panel.module.css";

interface TextFieldProps {
  readonly label: Text;
  readonly value: string;
  readonly maxLength?: number;
  onCommit(value: string): void;
}

/** Keeps what is typed on Enter, on leaving it, or when it goes; Esc drops it. Either key hands back to the clock. */
export function TextField({ label, value, maxLength = 5000, onCommit }: TextFieldProps): JSX.Element {
  const { commands, t } = useApp();
  const { focusRequests } = useTimer();
  const field = useRef<HTMLTextAreaElement>(null);
  const typed = useRef<string | undefined>(undefined);
  const commit = (): void => {
    if (typed.current !== undefined) onCommit(typed.current.trim());
    typed.current = undefined;
  };
  const reset = (): void => {
    typed.current = undefined;
    if (field.current) field.current.value = value;
  };
  useLayoutEffect(reset, [value]);
  useLayoutEffect(
    () => () => {
      commit();
      commands.inTextField.value = false;
    },
    [],
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.shiftKey || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") reset();
    focusRequests.value++;
  };
  return (
    <textarea
      ref={field}
      class={styles.textField}
      rows={1}
      maxLength={maxLength}
      placeholder={t(label)}
      aria-label={t(label)}
      onInput={({ currentTarget }) => {
        typed.current = currentTarget.value;
      }}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}
