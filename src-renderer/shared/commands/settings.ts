import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

export const SETTINGS_COMMANDS = {
  "game.settings": { name: text("Settings", "设置", "設定"), keys: ["Mod+,"] },
  "help.keys": { name: text("Keys and Notation", "按键与记号", "按鍵與記號"), keys: ["F1", "?"] },
} as const satisfies CommandTable;
