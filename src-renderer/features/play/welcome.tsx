import { X } from "lucide-preact";
import type { JSX } from "preact";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton } from "../../ui/controls";
import { CaptionLine } from "../../ui/stage/caption";

export function Welcome(): JSX.Element | null {
  const { desks, settings, t } = useApp();
  if (settings.welcomed.value || desks.play.game.value.history.length > 0 || !desks.play.solved.value)
    return null;
  return (
    <CaptionLine kind="quiet">
      <p>{t(playText.welcome)}</p>
      <CommandButton id="place.learn" label={playText.learn} class="link" />
      <CommandButton id="place.myCube" label={playText.haveCube} class="link" />
      <IconButton icon={X} label={playText.close} onClick={() => settings.change({ welcomed: true })} />
    </CaptionLine>
  );
}
