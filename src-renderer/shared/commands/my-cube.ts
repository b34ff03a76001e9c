import { text } from "../../core/language/text";
import type { CommandTable, MenuPart } from "./command";

export const MY_CUBE_COMMANDS = {
  "myCube.different": {
    name: text("Mine Looks Different", "和我的不一样", "和我的不一樣"),
    place: "myCube",
    keys: ["Mod+D"],
    startsDisabled: true,
  },
} as const satisfies CommandTable;

export const MY_CUBE_MENU: MenuPart<keyof typeof MY_CUBE_COMMANDS> = ["-", "myCube.different"];
