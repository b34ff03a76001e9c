import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { app, type BrowserWindow, dialog, type FileFilter } from "electron";
import { causeOf, causes, fileText } from "../src-renderer/shared/i18n/files";
import type { Text } from "../src-renderer/shared/i18n/text";
import { failure, type Result, success } from "../src-renderer/shared/result";
import { deserialise, type StoredFormat } from "../src-renderer/shared/stored-format";
import { writeAtomically } from "./atomic-write";
import { decodeText } from "./decode-text";

/** Newer Electrons forget a dialog's folder. */
let lastFolder: string | undefined;

function startFolder(): string {
  return lastFolder ?? app.getPath("documents");
}

export async function chooseFileToOpen(
  window: BrowserWindow,
  filter: FileFilter,
): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startFolder(),
    filters: [filter, { name: "*", extensions: ["*"] }],
    properties: ["openFile"],
  });
  if (canceled || filePaths.length === 0) return undefined;
  lastFolder = path.dirname(filePaths[0]);
  return filePaths[0];
}

export async function chooseFileToSave(
  window: BrowserWindow,
  filter: FileFilter,
  suggestion: string,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.resolve(startFolder(), suggestion),
    filters: [filter],
    properties: ["showOverwriteConfirmation", "createDirectory"],
  });
  if (canceled || !filePath) return undefined;
  lastFolder = path.dirname(filePath);
  if (path.extname(filePath)) return filePath;
  // GTK's dialog adds no extension, so it has not asked about replacing the file that has one.
  const completed = `${filePath}.${filter.extensions[0]}`;
  return existsSync(completed) ? chooseFileToSave(window, filter, completed) : completed;
}

export function cannotOpen(file: string, cause: Text): Result<never> {
  return failure(fileText.cannotOpen(path.basename(file), cause));
}

/** Reads a file that the player named, refusing a large one unread. */
export async function readUserFile(file: string, limitInMegabytes: number): Promise<Result<Buffer>> {
  try {
    const facts = await stat(file);
    if (!facts.isFile()) return cannotOpen(file, causes.notAFile);
    if (facts.size > limitInMegabytes * 2 ** 20) return cannotOpen(file, causes.tooLarge(limitInMegabytes));
    return success(await readFile(file));
  } catch (error) {
    return cannotOpen(file, causeOf(error));
  }
}

export async function readDocument<T>(
  file: string,
  format: StoredFormat<T>,
  limitInMegabytes: number,
): Promise<Result<T>> {
  const bytes = await readUserFile(file, limitInMegabytes);
  if (!bytes.ok) return bytes;
  // What is no text at all still shows by its first character whether it once was JSON.
  const document = deserialise(format, decodeText(bytes.value) ?? bytes.value.toString("latin1"));
  return document.ok ? document : cannotOpen(file, document.message);
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** Writes atomically, one file after another; either way the answer is a message for the player. */
export function writeUserFile(
  file: string,
  content: string | Uint8Array | Promise<string>,
): Promise<Result<Text>> {
  const name = path.basename(file);
  const outcome = Promise.all([content, lastWrite])
    .then(([bytes]) => writeAtomically(file, bytes))
    .then(
      () => success(fileText.saved(name)),
      (error) => failure(fileText.cannotSave(name, causeOf(error))),
    );
  lastWrite = outcome;
  return outcome;
}

export function userFilesWritten(): Promise<unknown> {
  return lastWrite;
}
