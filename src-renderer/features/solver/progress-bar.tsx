import type { JSX } from "preact";
import type { Text } from "../../core/language/text";
import { useApp } from "../../ui/context";

export function ProgressBar({ label, done }: { label: Text; done: number }): JSX.Element {
  const { t } = useApp();
  return (
    <label class="search-progress">
      {t(label)}
      <progress value={done} />
    </label>
  );
}
