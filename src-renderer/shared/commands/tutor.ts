import { text } from "../../core/language/text";
import type { Pace } from "./app";
import { type CommandTable, type MenuPart, takes } from "./command";

export const TUTOR_COMMANDS = {
  "solve.hint": { name: text("Hint", "提示", "提示"), keys: ["Mod+I"], needs: ["playing", "unsolved"] },
  "solve.guided": {
    name: text("Guide Me", "带我还原", "帶我還原"),
    keys: ["Mod+G"],
    needs: ["playing", "unsolved"],
  },
  "solve.seven": {
    name: text("Solve in Seven Steps", "七步还原", "七步還原"),
    keys: ["Mod+Enter"],
    needs: ["playing", "unsolved"],
    argument: takes<Pace>(),
  },
  "solve.sevenShort": {
    name: text("Seven Steps, Shortened", "精简七步还原", "精簡七步還原"),
    needs: ["playing", "unsolved"],
  },
  "help.tutor": { name: text("Steps and Help", "步骤与帮助", "步驟與協助"), needs: ["playing"] },
} as const satisfies CommandTable;

export const TUTOR_MENU: MenuPart<keyof typeof TUTOR_COMMANDS> = [
  "solve.hint",
  "solve.guided",
  "-",
  "solve.seven",
  "solve.sevenShort",
];
