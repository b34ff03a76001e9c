import { X } from "lucide-preact";
import type { JSX } from "preact";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton } from "../../ui/controls";
import { CaptionLine } from "../../ui/stage/caption";

export function Welcome(): JSX.Element | null {
  const { settings, t } = useApp();
  if (settings.welcomed.value) return null;
  return (
    <CaptionLine kind="quiet">
      <p>{t(playText.welcome)}</p>
      <CommandButton id="help.method" label={playText.learn} class="link" />
      <IconButton icon={X} label={playText.close} onClick={() => settings.change({ welcomed: true })} />
    </CaptionLine>
  );
}
