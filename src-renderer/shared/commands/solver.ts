import { text } from "../../core/language/text";
import type { Pace } from "./app";
import { type CommandTable, takes } from "./command";

export const SOLVER_COMMANDS = {
  "solve.short": {
    name: text("Quickest Solution", "最快解法", "最快解法"),
    keys: ["Mod+Shift+Enter"],
    needs: ["playing", "unsolved"],
    argument: takes<Pace>(),
  },
  "solve.shorter": {
    name: text("Look for a Shorter One", "寻找更短的解法", "尋找更短的解法"),
    startsDisabled: true,
  },
  "solve.optimal": {
    name: text("Prove the Shortest", "证明最短解法", "證明最短解法"),
    needs: ["playing", "unsolved", "provable"],
  },
  "solve.pattern": {
    name: text("To a Pattern…", "转成图案…", "轉成圖案…"),
    needs: ["playing", "provable"],
  },
  "solve.table": {
    name: text("Large Table for Proofs…", "加速证明的大表…", "加速證明的大表…"),
  },
  "solve.retrace": {
    name: text("Retrace", "原路退回", "原路退回"),
    needs: ["playing", "unsolved", "hasMoves"],
  },
} as const satisfies CommandTable;
