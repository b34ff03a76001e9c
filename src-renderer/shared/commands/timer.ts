import { text } from "../i18n/text";
import type { CommandTable, MenuPart } from "./command";

export const TIMER_COMMANDS = {
  "timed.start": { name: text("Timed Solve", "计时还原", "計時還原"), place: "timer", keys: ["Mod+T"] },
  "timed.giveUp": { name: text("Give Up", "放弃", "放棄"), place: "timer", startsDisabled: true },
  "timed.inspection": {
    name: text("15-Second Inspection", "15 秒观察", "15 秒觀察"),
    mark: "checkbox",
    toggles: "inspection",
  },
  "records.show": { name: text("Records", "成绩", "成績"), place: "timer", keys: ["Mod+R"] },
  "records.export": { name: text("Export as CSV…", "导出为 CSV…", "匯出為 CSV…") },
} as const satisfies CommandTable;

export const TIMER_MENU: MenuPart<keyof typeof TIMER_COMMANDS> = [
  "timed.start",
  "timed.giveUp",
  "timed.inspection",
  "-",
  "records.show",
  "records.export",
];
