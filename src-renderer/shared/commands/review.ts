import type { CommandTable, MenuPart } from "./command";

export const REVIEW_COMMANDS = {} as const satisfies CommandTable;

export const REVIEW_MENU: MenuPart<keyof typeof REVIEW_COMMANDS> = [];
