import type { JSX } from "preact";
import type { Text } from "../../../core/language/text";
import { useApp } from "../../../ui/context";

interface SegmentedProps<Value> {
  readonly label: Text;
  readonly value: Value;
  readonly options: readonly (readonly [Value, Text])[];
  onChange(value: Value): void;
}

export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentedProps<Value>): JSX.Element {
  const { t } = useApp();
  return (
    <fieldset class="segmented" aria-label={t(label)}>
      {options.map(([option, name]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {t(name)}
        </button>
      ))}
    </fieldset>
  );
}
