import type { App } from "../../app/app";
import type { CommandOf } from "../../shared/commands";
import { KeysPanel } from "./keys-panel";
import { SettingsPanel } from "./settings-panel";

/** The settings and the key sheet, which open beside any place. */
export function createSettings({ commands, sheet }: App): object {
  commands.define<CommandOf<"settings">>({
    "game.settings": () => {
      sheet.value = SettingsPanel;
    },
    "help.keys": () => {
      sheet.value = KeysPanel;
    },
  });
  return {};
}
