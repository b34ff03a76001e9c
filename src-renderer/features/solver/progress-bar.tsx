import type { JSX } from "preact";
import type { Text } from "../../core/language/text";
import { useApp } from "../../ui/context";
import styles from "./solver.module.css";

export function ProgressBar({ label, done }: { label: Text; done: number }): JSX.Element {
  const { t } = useApp();
  return (
    <label class={styles.searchProgress}>
      {t(label)}
      <progress value={done} />
    </label>
  );
}
