import { text } from "../../core/language/text";
import { type CommandTable, takes } from "./command";

/** By name: "OLL 27", "PLL T", "F2L 5", "Cross 6". */
export interface Cases {
  readonly cases: readonly string[];
}

export const TRAINER_COMMANDS = {
  /** With an argument, it shows the first of those cases. */
  "trainer.open": {
    name: text("Algorithms and Drills", "公式训练", "公式訓練"),
    place: "learn",
    argument: takes<Cases>(),
  },
  /** Without an argument, the cases that are ticked, or else the set on show. */
  "trainer.drill": {
    name: text("Drill Algorithms", "练习公式", "練習公式"),
    place: "learn",
    argument: takes<Cases>(),
  },
  /** The first of these that is not yet known. Without an argument, the one that saves most. */
  "trainer.learn": {
    name: text("Learn the Next Algorithm", "学下一个公式", "學下一個公式"),
    place: "learn",
    argument: takes<Cases>(),
  },
  "trainer.today": { name: text("Today's Few Minutes", "今天的几分钟", "今天的幾分鐘"), place: "learn" },
} as const satisfies CommandTable;
