import {
  BookOpen,
  ChartLine,
  GraduationCap,
  Keyboard,
  type LucideIcon,
  Paintbrush,
  Settings,
  Sparkles,
} from "lucide-preact";
import type { JSX } from "preact";
import { showPanel } from "../app/change-mode";
import { runCommand } from "../app/commands";
import { inTurn } from "../app/queue";
import { t } from "../app/settings";
import { type PanelName, panel } from "../app/state";
import type { CommandId } from "../shared/commands";
import { commandNames } from "../shared/i18n/commands";
import { playText } from "../shared/i18n/play";
import { IconButton } from "./controls";
import { EditorPanel } from "./editor/editor-panel";
import { PatternsPanel } from "./patterns-panel";
import { RecordsPanel } from "./records/records-panel";
import { KeysPanel } from "./settings/keys-panel";
import { SettingsPanel } from "./settings/settings-panel";
import { MethodPanel } from "./tutor/method-panel";
import { TutorPanel } from "./tutor/tutor-panel";

const PANELS: Readonly<Record<PanelName, { icon: LucideIcon; command: CommandId; Body(): JSX.Element }>> = {
  tutor: { icon: GraduationCap, command: "help.tutor", Body: TutorPanel },
  method: { icon: BookOpen, command: "help.method", Body: MethodPanel },
  editor: { icon: Paintbrush, command: "game.enterColours", Body: EditorPanel },
  patterns: { icon: Sparkles, command: "game.patterns", Body: PatternsPanel },
  records: { icon: ChartLine, command: "records.show", Body: RecordsPanel },
  keys: { icon: Keyboard, command: "help.keys", Body: KeysPanel },
  settings: { icon: Settings, command: "game.settings", Body: SettingsPanel },
};

export function SidePanel(): JSX.Element {
  const Body = panel.value && PANELS[panel.value].Body;
  return (
    <>
      {Body && <Body />}
      <nav class="rail" aria-label={t(playText.panels)}>
        {Object.entries(PANELS).map(([name, { icon, command }]) => (
          <IconButton
            key={name}
            icon={icon}
            label={commandNames[command]}
            pressed={panel.value === name}
            onClick={() => (panel.peek() === name ? inTurn(() => showPanel(undefined)) : runCommand(command))}
          />
        ))}
      </nav>
    </>
  );
}
