import { text } from "../i18n/text";
import type { Pace } from "./app";
import { type CommandTable, type MenuPart, takes } from "./command";

export const SOLVER_COMMANDS = {
  "solve.short": {
    name: text("Short Solution", "短解法", "短解法"),
    keys: ["Mod+Shift+Enter"],
    needs: ["playing", "unsolved", "teachable"],
    argument: takes<Pace>(),
  },
  "solve.shorter": {
    name: text("Look for a Shorter One", "寻找更短的解法", "尋找更短的解法"),
    startsDisabled: true,
  },
  "solve.retrace": {
    name: text("Retrace", "原路退回", "原路退回"),
    needs: ["playing", "unsolved", "hasMoves"],
  },
} as const satisfies CommandTable;

export const SOLVER_MENU: MenuPart<keyof typeof SOLVER_COMMANDS> = [
  "solve.short",
  "solve.shorter",
  "solve.retrace",
];
