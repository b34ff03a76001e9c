// The maze's code is loaded only when the player first asks for it.
import type { MazeCommand } from "../../src-renderer/shared/commands";
import { refuse, type Shell } from "../window/shell";
import type { MazeHost } from "./maze";

let maze: typeof import("./maze") | undefined;

function hostFor(shell: Shell): MazeHost {
  return {
    documents: shell.storage.documents,
    language: () => shell.language.current,
    onLanguageChange: (listener) => shell.language.onChange(listener),
    parent: () => shell.window,
    tell: (message) => refuse(shell, message),
    setCanExport: (canExport) => shell.menu.setCanExportMaze(canExport),
    openFile: (file) => void shell.openFile(file),
  };
}

export function isPicture(file: string): boolean {
  return /\.(png|jpe?g|jfif|gif|bmp|webp)$/i.test(file);
}

export async function runMazeCommand(shell: Shell, id: MazeCommand): Promise<void> {
  maze ??= await import("./maze");
  await maze.runMazeCommand(id, hostFor(shell));
}

export async function openMazePicture(shell: Shell, file: string): Promise<void> {
  maze ??= await import("./maze");
  await maze.openMazePicture(file, hostFor(shell));
}

export function mazeTakes(id: string): boolean {
  return maze?.forwardToMaze(id) ?? false;
}
