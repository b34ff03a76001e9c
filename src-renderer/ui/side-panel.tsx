import { BookOpen, ChartLine, GraduationCap, Keyboard, Paintbrush, Settings, Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { playText } from "../shared/i18n/play";
import { useApp } from "./context";
import { CommandButton } from "./controls";

export function SidePanel(): JSX.Element {
  const { desk, sheet, t } = useApp();
  const Body = sheet.value ?? desk.value.activity.value?.Panel ?? desk.value.panel.value;
  return (
    <>
      {Body && <Body />}
      <nav class="rail" aria-label={t(playText.panels)}>
        <CommandButton id="help.tutor" icon={GraduationCap} iconOnly />
        <CommandButton id="help.method" icon={BookOpen} iconOnly />
        <CommandButton id="game.enterColours" icon={Paintbrush} iconOnly />
        <CommandButton id="game.patterns" icon={Sparkles} iconOnly />
        <CommandButton id="records.show" icon={ChartLine} iconOnly />
        <CommandButton id="help.keys" icon={Keyboard} iconOnly />
        <CommandButton id="game.settings" icon={Settings} iconOnly />
      </nav>
    </>
  );
}
