import path from "node:path";
import type { BrowserWindow } from "electron";
import { type Language, type Text, translate } from "../../src-renderer/core/language/text";
import { mergedResults } from "../../src-renderer/core/maze/levels";
import { type MazeCommand, TEXT_EDITS } from "../../src-renderer/shared/commands";
import {
  BORROWED_COMMANDS,
  LARGEST_FILE_IN_MEGABYTES,
  MAZE_REQUESTS,
  type MazeContract,
} from "../../src-renderer/shared/contracts/maze";
import MAZE_DOCUMENT, { type MazeDocument } from "../../src-renderer/shared/documents/maze";
import { crashText } from "../../src-renderer/shared/i18n/files";
import { windowText } from "../../src-renderer/shared/i18n/maze";
import { chooseFileToOpen, chooseFileToSave, readUserFile, writeUserFile } from "../files/user-files";
import type { Documents } from "../storage/documents";
import { reloadAfterCrashes } from "../window/crashes";
import { type Handlers, type Send, serve } from "../window/ipc";
import { createSecureWindow } from "../window/secure-window";

/** What the maze needs from the rest of the app. */
export interface MazeHost {
  readonly documents: Documents;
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

interface MazeWindow {
  readonly window: BrowserWindow;
  readonly send: Send<MazeContract>;
}

const PICTURE_EXTENSIONS = ["png", "jpg", "jpeg", "jfif", "gif", "bmp", "webp"];

let opened: MazeWindow | undefined;
let followsLanguage = false;
let latestCommand: Promise<void> = Promise.resolve();

/** Commands reach the page in the order they were given, so an export cannot overtake its picture. */
function inTurn(command: () => void | Promise<void>): Promise<void> {
  latestCommand = latestCommand.then(command, command);
  return latestCommand;
}

function requestsFrom(window: BrowserWindow, host: MazeHost): Handlers<MazeContract> {
  return {
    language: () => host.language(),
    choosePicture: () => runMazeCommand("maze.open", host),
    setCanExport: (canExport) => host.setCanExport(canExport),
    async addLevelResults(more) {
      const stored = (await host.documents.load(MAZE_DOCUMENT.name)) as MazeDocument | undefined;
      const levels = mergedResults(stored?.levels ?? {}, more);
      if (Object.keys(more).length > 0) await host.documents.store(MAZE_DOCUMENT.name, { levels });
      return levels;
    },
    async savePng({ name, bytes }) {
      const file = await chooseFileToSave(window, { name: "PNG", extensions: ["png"] }, name);
      return file === undefined ? undefined : writeUserFile(file, bytes);
    },
  };
}

function createMazeWindow(host: MazeHost): MazeWindow {
  const window = createSecureWindow("maze", {
    title: translate(windowText.title, host.language()),
    width: 1080,
    height: 760,
  });
  window.on("closed", () => {
    opened = undefined;
    host.setCanExport(false);
  });
  if (!followsLanguage) host.onLanguageChange((language) => opened?.send("language", language));
  followsLanguage = true;
  const send: Send<MazeContract> = serve(window, MAZE_REQUESTS, requestsFrom(window, host), {
    onDrop: host.openFile,
    onFailure: (message) => send("problem", message),
  });
  reloadAfterCrashes(window, host.language, () => {
    host.setCanExport(false);
    send("problem", crashText.maze);
  });
  return { window, send };
}

function showMazeWindow(host: MazeHost): MazeWindow {
  opened ??= createMazeWindow(host);
  if (opened.window.isMinimized()) opened.window.restore();
  opened.window.show();
  return opened;
}

async function sendPicture(file: string, host: MazeHost): Promise<void> {
  const bytes = await readUserFile(file, LARGEST_FILE_IN_MEGABYTES);
  if (bytes.ok) {
    showMazeWindow(host).send("picture", { name: path.basename(file), bytes: new Uint8Array(bytes.value) });
    // The page may still be loading; an export asked for now waits for the route.
    host.setCanExport(true);
  } else if (opened) showMazeWindow(host).send("problem", bytes.message);
  else host.tell(bytes.message);
}

async function choosePicture(host: MazeHost): Promise<void> {
  const parent = opened?.window.isFocused() ? opened.window : host.parent();
  const filter = { name: translate(windowText.pictures, host.language()), extensions: PICTURE_EXTENSIONS };
  const file = await chooseFileToOpen(parent, filter);
  if (file) await sendPicture(file, host);
}

export function runMazeCommand(id: MazeCommand, host: MazeHost): Promise<void> {
  return inTurn(() => (id === "maze.open" ? choosePicture(host) : showMazeWindow(host).send("command", id)));
}

export function openMazePicture(file: string, host: MazeHost): Promise<void> {
  return inTurn(() => sendPicture(file, host));
}

/** Takes a menu command that was given while the maze window has the focus; false leaves it to the cube. */
export function forwardToMaze(id: string): boolean {
  if (!opened?.window.isFocused()) return false;
  const borrowed = BORROWED_COMMANDS.find((command) => command === id);
  const edit = Object.entries(TEXT_EDITS).find(([command]) => command === id)?.[1];
  if (borrowed) opened.send("command", borrowed);
  // The page's own paste event carries a copied picture, or goes to its focused field.
  if (edit) opened.window.webContents[edit]();
  return Boolean(borrowed ?? edit);
}
