import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

export const SETTINGS_COMMANDS = {
  "game.settings": { name: text("Settings", "设置", "設定"), keys: ["Mod+,"] },
  "help.find": { name: text("Find a Command", "查找命令", "尋找指令"), keys: ["Mod+K"] },
  "help.keys": { name: text("Keys and Notation", "按键与记号", "按鍵與記號"), keys: ["F1", "?"] },
} as const satisfies CommandTable;
