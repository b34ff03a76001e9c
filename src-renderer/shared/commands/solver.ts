import { text } from "../../core/language/text";
import type { Pace } from "./app";
import { type CommandTable, type MenuPart, takes } from "./command";

export const SOLVER_COMMANDS = {
  "solve.short": {
    name: text("Short Solution", "短解法", "短解法"),
    keys: ["Mod+Shift+Enter"],
    needs: ["playing", "unsolved"],
    argument: takes<Pace>(),
  },
  "solve.shorter": {
    name: text("Look for a Shorter One", "寻找更短的解法", "尋找更短的解法"),
    startsDisabled: true,
  },
  "solve.optimal": {
    name: text("Fewest Moves", "最少步数", "最少步數"),
    needs: ["playing", "unsolved", "provable"],
  },
  "solve.pattern": {
    name: text("To a Pattern…", "转成图案…", "轉成圖案…"),
    needs: ["playing", "provable"],
  },
  "solve.table": {
    name: text("Large Table for Fewest Moves…", "加速最少步数的大表…", "加速最少步數的大表…"),
  },
  "solve.retrace": {
    name: text("Retrace", "原路退回", "原路退回"),
    needs: ["playing", "unsolved", "hasMoves"],
  },
} as const satisfies CommandTable;

export const SOLVER_MENU: MenuPart<keyof typeof SOLVER_COMMANDS> = [
  "solve.short",
  "solve.shorter",
  "solve.optimal",
  "solve.pattern",
  "solve.retrace",
  "solve.table",
];
