import { signal } from "@preact/signals";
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
import { runCommand } from "../app/commands";
import { inTurn } from "../app/queue";
import { showPanel } from "../app/session";
import { t } from "../app/settings";
import { type PanelName, panel } from "../app/state";
import type { CommandId } from "../shared/commands";
import { commandNames } from "../shared/i18n/commands";
import { playText } from "../shared/i18n/play";
import { IconButton } from "./controls";
import { TutorPanel } from "./tutor/tutor-panel";

/** A panel whose code is loaded when it is first opened. */
function later(load: () => Promise<() => JSX.Element>): () => JSX.Element {
  const loaded = signal<(() => JSX.Element) | undefined>(undefined);
  return () => {
    const Body = loaded.value;
    if (Body) return <Body />;
    void load().then((component) => {
      loaded.value = component;
    });
    return <div class="panel" />;
  };
}

const PANELS: Readonly<Record<PanelName, { icon: LucideIcon; command: CommandId; Body(): JSX.Element }>> = {
  tutor: { icon: GraduationCap, command: "help.tutor", Body: TutorPanel },
  method: {
    icon: BookOpen,
    command: "help.method",
    Body: later(async () => (await import("./tutor/method-panel")).MethodPanel),
  },
  editor: {
    icon: Paintbrush,
    command: "game.enterColours",
    Body: later(async () => (await import("./editor/editor-panel")).EditorPanel),
  },
  patterns: {
    icon: Sparkles,
    command: "game.patterns",
    Body: later(async () => (await import("./patterns-panel")).PatternsPanel),
  },
  records: {
    icon: ChartLine,
    command: "records.show",
    Body: later(async () => (await import("./records/records-panel")).RecordsPanel),
  },
  keys: {
    icon: Keyboard,
    command: "help.keys",
    Body: later(async () => (await import("./settings/keys-panel")).KeysPanel),
  },
  settings: {
    icon: Settings,
    command: "game.settings",
    Body: later(async () => (await import("./settings/settings-panel")).SettingsPanel),
  },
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
