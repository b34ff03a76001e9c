import path from "node:path";
import { app, Menu, type MenuItemConstructorOptions } from "electron";
import { type Language, type Text, translate } from "../../src-renderer/core/language/text";
import {
  COMMAND_IDS,
  COMMANDS,
  type CommandId,
  isCommandId,
  type MazeCommand,
  TEXT_EDITS,
} from "../../src-renderer/shared/commands";
import type { MenuState } from "../../src-renderer/shared/contracts/game";
import { commandNames, menuText, roleNames } from "../../src-renderer/shared/i18n/commands";
import { type Item, menuLayout } from "./layout";

/** By these roles macOS lists the open windows in the one menu, and offers its search in the other. */
const MAC_MENU_ROLES = new Map<Text, "window" | "help">([
  [menuText.window, "window"],
  [menuText.help, "help"],
]);

export interface MenuSource {
  language(): Language;
  recentFiles(): readonly string[];
  run(id: CommandId | MazeCommand): void;
  openFile(file: string): void;
}

/** A bare key would swallow typing, so the page alone handles those. */
function acceleratorFor(shortcut: string | undefined): string | undefined {
  const isSafe =
    shortcut && /^(Mod\+(Alt\+)?(Shift\+)?([!-*,-~]|Enter|Space)|(Mod\+)?(Shift\+)?F\d\d?)$/.test(shortcut);
  return isSafe ? shortcut.replace("Mod", "CmdOrCtrl") : undefined;
}

function defaultShortcuts(): MenuState["shortcuts"] {
  return Object.fromEntries(
    COMMAND_IDS.flatMap((id) => COMMANDS[id].keys?.slice(0, 1).map((key) => [id, key]) ?? []),
  );
}

export class AppMenu {
  #state: MenuState = { disabled: [], checked: [], shortcuts: defaultShortcuts() };
  #canExportMaze = false;
  #hasSheet = false;

  constructor(
    private readonly source: MenuSource,
    private readonly isMac = process.platform === "darwin",
  ) {
    const noteSheet = (hasSheet: boolean) => (): void => {
      this.#hasSheet = hasSheet;
      this.rebuild();
    };
    app.on("browser-window-created", (_event, window) => {
      window.on("sheet-begin", noteSheet(true)).on("sheet-end", noteSheet(false));
    });
  }

  rebuild(): void {
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(menuLayout(this.isMac).map((item) => this.#template(item))),
    );
    this.#applyState();
  }

  show(state: MenuState): void {
    const sameShortcuts = COMMAND_IDS.every((id) => state.shortcuts[id] === this.#state.shortcuts[id]);
    this.#state = state;
    if (sameShortcuts) this.#applyState();
    else this.rebuild();
  }

  setCanExportMaze(canExport: boolean): void {
    this.#canExportMaze = canExport;
    this.#applyState();
  }

  #applyState(): void {
    const menu = Menu.getApplicationMenu();
    for (const id of [...COMMAND_IDS, "maze.export"] as const) {
      const item = menu?.getMenuItemById(id);
      if (!item) continue;
      item.enabled = id === "maze.export" ? this.#canExportMaze : !this.#state.disabled.includes(id);
      const checked = id !== "maze.export" && this.#state.checked.includes(id);
      // Setting a radio item, even to false, selects it.
      if (item.type === "checkbox" || checked) item.checked = checked;
    }
  }

  #label(message: Text): string {
    return translate(message, this.source.language());
  }

  #template(item: Item): MenuItemConstructorOptions {
    if (typeof item === "object") {
      if ("role" in item) return { role: item.role, label: this.#label(roleNames[item.role]) };
      const role = this.isMac ? MAC_MENU_ROLES.get(item.label) : undefined;
      return {
        role,
        label: this.#label(item.label),
        submenu: item.items.map((inner) => this.#template(inner)),
      };
    }
    if (item === "-") return { type: "separator" };
    if (item === "recent-files") return this.#recentFiles();
    // On macOS a dialog is a sheet, and its fields get ⌘V and ⌘Z only through items with these roles.
    const edit = this.#hasSheet && Object.entries(TEXT_EDITS).find(([id]) => id === item);
    if (edit) return { role: edit[1], label: this.#label(commandNames[item]) };
    const command = { id: item, label: this.#label(commandNames[item]), click: () => this.source.run(item) };
    if (!isCommandId(item)) return command;
    return {
      ...command,
      type: COMMANDS[item].mark ?? "normal",
      accelerator: acceleratorFor(this.#state.shortcuts[item]),
    };
  }

  #recentFiles(): MenuItemConstructorOptions {
    const submenu = this.source.recentFiles().map((file, index) => ({
      id: `game.openRecent.${index + 1}`,
      // A single ampersand would mark a mnemonic.
      label: path.basename(file).replaceAll("&", "&&"),
      click: () => this.source.openFile(file),
    }));
    return {
      id: "game.openRecent",
      label: this.#label(menuText.openRecent),
      enabled: submenu.length > 0,
      submenu,
    };
  }
}
