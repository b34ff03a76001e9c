import { text, verbatim } from "../../core/language/text";
import type { CommandTable } from "./command";

export const TIMER_COMMANDS = {
  "timed.start": { name: text("Timed Solve", "计时还原", "計時還原"), place: "timer", keys: ["Mod+T"] },
  "timer.real": {
    name: text("Time a Real Cube", "给真魔方计时", "為實體方塊計時"),
    place: "timer",
    keys: ["Mod+Shift+T"],
  },
  "timed.giveUp": { name: text("Give Up", "放弃", "放棄"), place: "timer", startsDisabled: true },
  "timed.inspection": {
    name: text("15-Second Inspection", "15 秒观察", "15 秒觀察"),
    mark: "checkbox",
    toggles: "inspection",
  },
  "timer.hideTime": {
    name: text("Hide the Running Time", "计时中隐藏时间", "計時中隱藏時間"),
    place: "timer",
    mark: "checkbox",
  },
  "timer.typeTime": {
    name: text("Type a Time", "输入成绩", "輸入成績"),
    place: "timer",
    startsDisabled: true,
  },
  "timer.nextScramble": {
    name: text("Another Scramble", "换一个打乱", "換一個打亂"),
    place: "timer",
    keys: ["Alt+N"],
    startsDisabled: true,
  },
  "timer.plusTwo": { name: verbatim("+2"), place: "timer", keys: ["Alt+2"], startsDisabled: true },
  "timer.dnf": { name: verbatim("DNF"), place: "timer", keys: ["Alt+3"], startsDisabled: true },
  "timer.delete": {
    name: text("Delete the Result", "删除成绩", "刪除成績"),
    place: "timer",
    keys: ["Alt+Z"],
    startsDisabled: true,
  },
  "records.show": { name: text("Records", "成绩", "成績"), place: "timer", keys: ["Mod+R"] },
  "records.sessions": { name: text("Sessions", "分组", "分組"), place: "timer" },
  "records.import": { name: text("Import Solves…", "导入成绩…", "匯入成績…"), place: "timer" },
  "records.importPasted": {
    name: text("Import Copied Times", "导入已复制的成绩", "匯入已複製的成績"),
    place: "timer",
  },
  "records.export": { name: text("Export as CSV…", "导出为 CSV…", "匯出為 CSV…") },
  "records.exportCsTimer": { name: text("Export for csTimer…", "导出到 csTimer…", "匯出至 csTimer…") },
} as const satisfies CommandTable;
