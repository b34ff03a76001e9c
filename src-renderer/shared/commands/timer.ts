import { text, verbatim } from "../../core/language/text";
import type { CommandTable } from "./command";

/** Until the Timer is open, there is nothing for such a command to work on. */
const LATER = { place: "timer", startsDisabled: true } as const;

export const TIMING_COMMANDS = {
  "timed.giveUp": { name: text("Give Up", "放弃", "放棄"), ...LATER },
  "timer.hideTime": {
    name: text("Hide the Running Time", "计时中隐藏时间", "計時中隱藏時間"),
    place: "timer",
    mark: "checkbox",
  },
  "timer.csTimerKeys": {
    name: text("csTimer’s Keys", "使用 csTimer 的快捷键", "使用 csTimer 的快速鍵"),
    place: "timer",
    mark: "checkbox",
  },
  "timer.options": { name: text("Timer Options", "计时选项", "計時選項"), place: "timer" },
  "timer.typeTime": { name: text("Type a Result", "输入成绩", "輸入成績"), ...LATER },
  "timer.nextScramble": {
    name: text("Next Scramble", "下一个打乱", "下一個打亂"),
    keys: ["Alt+N", "Alt+ArrowRight"],
    ...LATER,
  },
  "timer.previousScramble": {
    name: text("Previous Scramble", "上一个打乱", "上一個打亂"),
    keys: ["Alt+ArrowLeft"],
    ...LATER,
  },
  "timer.noPenalty": { name: text("No Penalty", "取消判罚", "取消判罰"), keys: ["Alt+1"], ...LATER },
  "timer.plusTwo": { name: verbatim("+2"), keys: ["Alt+2"], ...LATER },
  "timer.dnf": { name: verbatim("DNF"), keys: ["Alt+3"], ...LATER },
  "timer.correct": { name: text("Correct the Result", "修改成绩", "修改成績"), keys: ["F2"], ...LATER },
  "timer.delete": { name: text("Delete the Result", "删除成绩", "刪除成績"), keys: ["Alt+Z"], ...LATER },
  "round.start": { name: text("Competition Round…", "模拟赛…", "模擬賽…"), place: "timer" },
  "round.end": { name: text("End the Round", "结束本轮", "結束本輪"), ...LATER },
  "fewestMoves.start": { name: text("Start the Hour", "开始一小时计时", "開始一小時計時"), ...LATER },
  "fewestMoves.handIn": { name: text("Hand In", "提交解法", "提交解法"), ...LATER },
} as const satisfies CommandTable;

export const TIMER_COMMANDS = {
  "timed.start": { name: text("Timed Solve", "计时还原", "計時還原"), place: "timer", keys: ["Mod+T"] },
  "timer.real": {
    name: text("Time a Real Cube", "给真魔方计时", "為實體方塊計時"),
    place: "timer",
    keys: ["Mod+Shift+T"],
  },
  "timed.inspection": {
    name: text("15-Second Inspection", "15 秒观察", "15 秒觀察"),
    mark: "checkbox",
    toggles: "inspection",
  },
  ...TIMING_COMMANDS,
  "records.show": { name: text("Records", "成绩", "成績"), place: "timer", keys: ["Mod+R"] },
  "records.progress": { name: text("Progress", "进步", "進步"), place: "timer", keys: ["Mod+Shift+R"] },
  "records.search": { name: text("Search the Solves", "搜索成绩", "搜尋成績"), place: "timer" },
  "records.sessions": { name: text("Sessions", "分组", "分組"), place: "timer" },
  "records.import": { name: text("Import Solves…", "导入成绩…", "匯入成績…"), place: "timer" },
  "records.importPasted": {
    name: text("Import Copied Times", "导入已复制的成绩", "匯入已複製的成績"),
    place: "timer",
  },
  "records.export": { name: text("Export as CSV…", "导出为 CSV…", "匯出為 CSV…") },
  "records.exportCsTimer": { name: text("Export for csTimer…", "导出到 csTimer…", "匯出至 csTimer…") },
} as const satisfies CommandTable;
