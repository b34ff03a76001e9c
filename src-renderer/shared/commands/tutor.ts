import { text } from "../../core/language/text";
import type { Pace } from "./app";
import { type CommandTable, takes } from "./command";

export const TUTOR_COMMANDS = {
  "solve.hint": { name: text("Hint", "提示", "提示"), keys: ["Mod+I"], needs: ["playing", "unsolved"] },
  "solve.guided": {
    name: text("Guide Me", "带我还原", "帶我還原"),
    keys: ["Mod+G"],
    needs: ["playing", "unsolved"],
  },
  "solve.seven": {
    name: text("Solve in Seven Steps", "七步还原", "七步還原"),
    needs: ["playing", "unsolved"],
    argument: takes<Pace>(),
  },
  /** In the way that the player has chosen. */
  "solve.play": { name: text("Solve", "还原", "還原"), keys: ["Mod+Enter"], needs: ["playing", "unsolved"] },
  "help.tutor": { name: text("Show the Steps", "显示各步进度", "顯示各步進度"), needs: ["playing"] },
} as const satisfies CommandTable;
