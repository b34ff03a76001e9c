import { text } from "../../core/language/text";
import { type CommandTable, takes } from "./command";

/** Each goes to the puzzles' place itself, once it has something to show there. */
export const PUZZLE_COMMANDS = {
  /** With `goesOn`, it starts from where the player left off, and not from the first. */
  "game.puzzle": {
    name: text("Next Puzzle", "下一道谜题", "下一道謎題"),
    argument: takes<{ goesOn: boolean }>(),
  },
  "game.daily": { name: text("Today’s Cube", "今日魔方", "今日方塊") },
  "puzzles.all": { name: text("All Puzzles", "全部谜题", "全部謎題") },
  "puzzles.endless": { name: text("Endless Puzzles", "无尽谜题", "無盡謎題") },
} as const satisfies CommandTable;
