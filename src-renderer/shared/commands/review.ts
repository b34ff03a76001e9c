import { text } from "../../core/language/text";
import type { Reconstruction } from "../../core/review/reconstruction";
import { type CommandTable, takes } from "./command";

export const REVIEW_COMMANDS = {
  /** Without a solve, it asks for one as text. */
  "review.open": {
    name: text("Review a Reconstruction…", "复盘一段解法…", "復盤一段解法…"),
    place: "timer",
    argument: takes<Reconstruction>(),
  },
  "review.game": {
    name: text("Review These Moves", "复盘当前解法", "復盤目前解法"),
    needs: ["playing", "hasScramble", "hasSolution"],
  },
  "review.session": { name: text("Review the Session", "分析本组成绩", "分析本組成績"), place: "timer" },
} as const satisfies CommandTable;
