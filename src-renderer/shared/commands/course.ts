import { text } from "../i18n/text";
import type { CommandTable, MenuPart } from "./command";

export const COURSE_COMMANDS = {
  "help.method": { name: text("The Method", "七步法教程", "七步法教學"), place: "learn" },
} as const satisfies CommandTable;

export const COURSE_MENU: MenuPart<keyof typeof COURSE_COMMANDS> = ["help.method"];
