import type { ComponentChildren, JSX } from "preact";
import type { Text } from "../core/language/text";
import type { CommandId } from "../shared/commands";
import { useApp } from "./context";

interface WayButtonProps {
  readonly name: Text;
  readonly note: Text;
  /** Its icon or picture. */
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly "data-command"?: CommandId;
  onClick(): void;
}

/** One of several ways to go on: a picture, a name, and a note under it. */
export function WayButton({ name, note, children, class: kind = "", ...rest }: WayButtonProps): JSX.Element {
  const { t } = useApp();
  return (
    <button type="button" class={`way ${kind}`} {...rest}>
      {children}
      <span>
        <b>{t(name)}</b>
        <span class={kind === "primary" ? "small" : "small muted"}>{t(note)}</span>
      </span>
    </button>
  );
}
