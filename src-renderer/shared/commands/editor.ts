import type { Palette } from "../../core/cube/colour";
import type { Fault } from "../../core/cube/diagnosis/fault";
import { text } from "../../core/language/text";
import { type CommandTable, takes } from "./command";

/** A pasted cube that cannot be solved as it stands. */
export interface PastedCube {
  readonly stickers: string;
  readonly palette?: Palette;
  /** What was wrong with the text itself. */
  readonly faults: readonly Fault[];
}

export const EDITOR_COMMANDS = {
  "game.enterColours": {
    name: text("Enter Your Own Cube", "输入你的魔方", "輸入你的魔術方塊"),
    place: "myCube",
    keys: ["Mod+E"],
    argument: takes<PastedCube>(),
  },
} as const satisfies CommandTable;
