import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../core/language/text";
import { say } from "./platform";

interface Props {
  readonly icon: LucideIcon;
  readonly label: Text;
  readonly onClick: () => void;
}

export function IconButton({ icon: Icon, label, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="icon quiet" aria-label={say(label)} title={say(label)} onClick={onClick}>
      <Icon />
    </button>
  );
}

interface LabelledProps extends Props {
  readonly class?: string;
  readonly disabled?: boolean;
  readonly "aria-pressed"?: boolean;
}

export function LabelledButton({ icon: Icon, label, ...rest }: LabelledProps): JSX.Element {
  return (
    <button type="button" {...rest}>
      <Icon />
      {say(label)}
    </button>
  );
}
