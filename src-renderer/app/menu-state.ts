import { effect } from "@preact/signals";
import { COMMAND_IDS, type CommandId } from "../shared/commands";
import { isTextEdit } from "./commands";
import { checkedCommands, isAvailable } from "./conditions";
import { bindings, keymap } from "./key-bindings";
import { main } from "./main-process";

/** The first key that really runs a command. */
export function shortcutOf(id: CommandId): string | undefined {
  return keymap.value[id].find((chord) => bindings.value.get(chord)?.[0] === id);
}

export function keepMenuCurrent(): void {
  effect(() => {
    void main.request("showMenu", {
      disabled: COMMAND_IDS.filter((id) => !isAvailable(id) && !isTextEdit(id)),
      checked: checkedCommands(),
      shortcuts: Object.fromEntries(
        COMMAND_IDS.map((id) => [id, shortcutOf(id)]).filter(([, chord]) => chord),
      ),
    });
  });
}
