import type { BrowserWindow } from "electron";
import type { MazeCommand } from "../../src-renderer/shared/commands";
import type { Language, Text } from "../../src-renderer/shared/i18n/text";
import { createSecureWindow } from "../secure-window";

/** What the maze needs from the rest of the app. */
export interface MazeHost {
  language(): Language;
  onLanguageChange(listener: (language: Language) => void): void;
  /** The cube's window: a dialog's parent while the maze has no window. */
  parent(): BrowserWindow;
  /** Shows a message in the cube's window. */
  tell(message: Text): void;
  /** Enables or disables the `maze.export` menu item. */
  setCanExport(canExport: boolean): void;
  /** Opens a dropped file that is no picture, such as a saved game. */
  openFile(file: string): void;
}

export async function runMazeCommand(_id: MazeCommand, _host: MazeHost): Promise<void> {
  createSecureWindow("maze", {});
}

export async function openMazePicture(_file: string, _host: MazeHost): Promise<void> {
  createSecureWindow("maze", {});
}

/** Takes a menu command that was given while the maze window has the focus; false leaves it to the cube. */
export function forwardToMaze(_id: string): boolean {
  return false;
}
