import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

export const TEXT_COMMANDS = {
  "game.patterns": { name: text("Patterns", "图案", "圖案"), place: "play" },
  "edit.paste": { name: text("Paste", "粘贴", "貼上"), keys: ["Mod+V"] },
  "edit.copyState": { name: text("Copy State", "复制状态", "複製狀態"), keys: ["Mod+Shift+C"] },
  "edit.copyScramble": {
    name: text("Copy Scramble", "复制打乱公式", "複製打亂公式"),
    needs: ["playing", "hasScramble"],
  },
  "edit.copySolution": {
    name: text("Copy Solution", "复制解法", "複製解法"),
    needs: ["playing", "hasSolution"],
  },
  "edit.copyLink": {
    name: text("Copy as Twizzle Link", "复制为 Twizzle 链接", "複製為 Twizzle 連結"),
    needs: ["playing"],
  },
  "edit.reconstruction": {
    name: text("Show the Reconstruction", "显示解法记录", "顯示解法紀錄"),
    needs: ["playing"],
    startsDisabled: true,
  },
  "edit.typeMoves": { name: text("Type Moves", "输入公式", "輸入公式"), keys: ["Mod+L"], needs: ["playing"] },
} as const satisfies CommandTable;
