import { Ellipsis } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { CommandId } from "../shared/commands";
import { playText } from "../shared/i18n/play";
import { useApp } from "./context";
import { CommandButton } from "./controls";

/** A button for the commands that are seldom wanted here. It lists those that can run now. */
export function CommandMenu({ ids }: { ids: readonly CommandId[] }): JSX.Element | null {
  const { commands, t } = useApp();
  const id = useId();
  const enabled = ids.filter((each) => commands.isEnabled(each));
  if (enabled.length === 0) return null;
  return (
    <>
      <button
        type="button"
        class="icon quiet"
        popoverTarget={id}
        title={t(playText.more)}
        aria-label={t(playText.more)}
      >
        <Ellipsis />
      </button>
      {/* biome-ignore lint/a11y: it only hears the clicks of its buttons, which keys make too */}
      <div
        id={id}
        popover="auto"
        class="command-menu"
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {enabled.map((each) => (
          <CommandButton key={each} id={each} class="quiet" />
        ))}
      </div>
    </>
  );
}
