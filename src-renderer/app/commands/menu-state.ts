import { effect } from "@preact/signals";
import { COMMAND_IDS } from "../../shared/commands";
import type { App } from "../app";

export function keepMenuCurrent({ commands, keyBindings, main }: App): void {
  effect(() => {
    const shortcuts = COMMAND_IDS.map((id) => [id, keyBindings.shortcutOf(id)]);
    void main.request("showMenu", {
      disabled: COMMAND_IDS.filter((id) => !commands.isEnabled(id) && !commands.isTextEdit(id)),
      checked: COMMAND_IDS.filter((id) => commands.isChecked(id)),
      shortcuts: Object.fromEntries(shortcuts.filter(([, chord]) => chord)),
    });
  });
}
