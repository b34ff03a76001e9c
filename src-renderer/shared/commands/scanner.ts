import type { CommandTable, MenuPart } from "./command";

export const SCANNER_COMMANDS = {} as const satisfies CommandTable;

export const SCANNER_MENU: MenuPart<keyof typeof SCANNER_COMMANDS> = [];
