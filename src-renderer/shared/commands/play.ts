import { text, verbatim } from "../../core/language/text";
import type { CommandTable } from "./command";

export const PLAY_COMMANDS = {
  "game.scramble": { name: text("Scramble", "打乱", "打亂"), place: "play", keys: ["Mod+N"] },
  "game.easyScramble": { name: text("Easy Scramble", "简单打乱", "簡單打亂"), place: "play" },
  "game.reset": { name: text("Reset", "重置", "重設"), place: "play", keys: ["Mod+Shift+N"] },
  "game.recent": { name: text("Recent Games", "最近的游戏", "最近的遊戲"), place: "play" },
  "game.wins": { name: text("My Wins", "我的战绩", "我的戰績"), needs: ["playing"] },
  "game.open": { name: text("Open…", "打开…", "開啟…"), keys: ["Mod+O"] },
  "game.save": { name: text("Save", "保存", "儲存"), keys: ["Mod+S"], needs: ["playing"] },
  "game.saveAs": {
    name: text("Save As…", "另存为…", "另存新檔…"),
    keys: ["Mod+Shift+S"],
    needs: ["playing"],
  },
  "size.2": { name: verbatim("2×2"), place: "play", keys: ["Mod+2"], mark: "radio" },
  "size.3": { name: verbatim("3×3"), place: "play", keys: ["Mod+3"], mark: "radio" },
  "size.4": { name: verbatim("4×4"), place: "play", keys: ["Mod+4"], mark: "radio" },
  "size.5": { name: verbatim("5×5"), place: "play", keys: ["Mod+5"], mark: "radio" },
  "size.6": { name: verbatim("6×6"), place: "play", keys: ["Mod+6"], mark: "radio" },
  "size.7": { name: verbatim("7×7"), place: "play", keys: ["Mod+7"], mark: "radio" },
  "records.backUp": { name: text("Back Up Everything…", "全部备份…", "全部備份…") },
  "records.restore": { name: text("Restore a Backup…", "从备份恢复…", "從備份回復…") },
} as const satisfies CommandTable;
