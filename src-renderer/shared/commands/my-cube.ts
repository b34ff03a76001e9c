import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

export const MY_CUBE_COMMANDS = {
  "myCube.smart": {
    name: text("Solve My Smart Cube", "还原我的智能魔方", "還原我的智慧方塊"),
    place: "myCube",
    startsDisabled: true,
  },
  "myCube.another": {
    name: text("Solve Another Cube", "再还原一个", "再還原一顆"),
    place: "myCube",
    startsDisabled: true,
  },
  "myCube.different": {
    name: text("Mine Looks Different", "和我的不一样", "和我的不一樣"),
    place: "myCube",
    keys: ["Mod+D"],
    startsDisabled: true,
  },
} as const satisfies CommandTable;
