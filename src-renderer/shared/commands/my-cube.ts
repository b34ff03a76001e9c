import type { CommandTable, MenuPart } from "./command";

export const MY_CUBE_COMMANDS = {} as const satisfies CommandTable;

export const MY_CUBE_MENU: MenuPart<keyof typeof MY_CUBE_COMMANDS> = [];
