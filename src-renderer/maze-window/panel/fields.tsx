import type { JSX } from "preact";
import type { Text } from "../../core/language/text";
import { say } from "../platform";

interface CheckboxProps {
  readonly label: Text;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="choice">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {say(label)}
    </label>
  );
}

interface SliderProps {
  readonly label: Text;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onInput: (value: number) => void;
}

const NOTCHES = 20;

export function Slider({ label, value, min, max, onInput }: SliderProps): JSX.Element {
  return (
    <label class="field">
      {say(label)}
      <input
        type="range"
        step={(max - min) / NOTCHES}
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
