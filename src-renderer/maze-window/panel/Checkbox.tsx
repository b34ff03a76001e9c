import type { JSX } from "preact";
import type { Text } from "../../shared/i18n/text";
import { say } from "../platform";

interface Props {
  readonly label: Text;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: Props): JSX.Element {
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
