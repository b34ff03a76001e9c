import type { Size } from "../../core/cube/state";
import { text } from "../../core/language/text";
import { type CommandTable, takes } from "./command";

/** Without a method, the learner's. */
export interface StepToPractise {
  readonly method?: string;
  readonly step: string;
  /** Without one, the size on show. */
  readonly size?: Size;
}

export const COURSE_COMMANDS = {
  "help.method": { name: text("The Course", "课程", "課程"), place: "learn" },
  "course.paths": { name: text("All Lessons", "全部课程", "全部課程"), place: "learn" },
  "course.sheet": { name: text("Cheat Sheet", "速查表", "速查表"), place: "learn" },
  /** Without an argument, the first step. */
  "course.practise": {
    name: text("Practise a Step", "练习某一步", "練習某一步"),
    place: "learn",
    argument: takes<StepToPractise>(),
  },
} as const satisfies CommandTable;
