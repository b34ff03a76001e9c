import type { App } from "../../app/app";
import type { CommandOf } from "../../shared/commands";
import { FindPanel } from "./find-panel";
import { KeysPanel } from "./keys-panel";
import { SettingsPanel } from "./settings-panel";

/** The settings, the key sheet and the search for a command, which open beside any place. */
export function createSettings({ commands, sheet }: App): object {
  commands.define<CommandOf<"settings">>({
    "game.settings": () => {
      sheet.value = SettingsPanel;
    },
    "help.find": () => {
      sheet.value = FindPanel;
    },
    "help.keys": () => {
      sheet.value = KeysPanel;
    },
  });
  return {};
}
