import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

export const MY_CUBE_COMMANDS = {
  "myCube.different": {
    name: text("Mine Looks Different", "和我的不一样", "和我的不一樣"),
    place: "myCube",
    keys: ["Mod+D"],
    startsDisabled: true,
  },
} as const satisfies CommandTable;
