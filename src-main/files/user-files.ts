import { existsSync } from "node:fs";
import { access, constants, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { app, type BrowserWindow, dialog, type FileFilter } from "electron";
import type { Text } from "../../src-renderer/core/language/text";
import { failure, type Result, success } from "../../src-renderer/shared/contracts/result";
import { deserialise, type StoredFormat } from "../../src-renderer/shared/formats/stored-format";
import { causeOf, causes, fileText, Refusal } from "../../src-renderer/shared/i18n/files";
import { writeAtomically } from "./atomic-write";
import { decodeText } from "./decode-text";
import { freeNameLike, withExtension } from "./names";

/** Newer Electrons forget a dialog's folder. */
let lastFolder: string | undefined;

/** A system may know no documents folder, or no home. */
function startFolder(): string {
  for (const name of ["documents", "home"] as const) {
    try {
      return lastFolder ?? app.getPath(name);
    } catch {
      // The next one may do.
    }
  }
  return process.cwd();
}

async function chooseToOpen(window: BrowserWindow, filter: FileFilter, several: boolean): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startFolder(),
    filters: [filter, { name: "*", extensions: ["*"] }],
    properties: several ? ["openFile", "multiSelections"] : ["openFile"],
  });
  if (canceled || filePaths.length === 0) return [];
  lastFolder = path.dirname(filePaths[0]);
  return filePaths;
}

export async function chooseFileToOpen(
  window: BrowserWindow,
  filter: FileFilter,
): Promise<string | undefined> {
  return (await chooseToOpen(window, filter, false)).at(0);
}

export function chooseFilesToOpen(window: BrowserWindow, filter: FileFilter): Promise<string[]> {
  return chooseToOpen(window, filter, true);
}

export async function chooseFileToSave(
  window: BrowserWindow,
  filter: FileFilter,
  suggestion: string,
  isAskingAgain = false,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: path.resolve(startFolder(), suggestion),
    filters: [filter],
    properties: ["showOverwriteConfirmation", "createDirectory"],
  });
  if (canceled || !filePath) return undefined;
  lastFolder = path.dirname(filePath);
  const completed = withExtension(filePath, filter.extensions);
  if (completed === filePath || !existsSync(completed)) return completed;
  // GTK's dialog adds no extension, so it has not asked about replacing the file that has one.
  return isAskingAgain ? freeNameLike(completed) : chooseFileToSave(window, filter, completed, true);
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
  const text = decodeText(bytes.value);
  if (text === undefined) return cannotOpen(file, causes.notUtf8);
  const document = deserialise(format, text);
  return document.ok ? document : cannotOpen(file, document.message);
}

/** Replacing a file asks only for the folder's permission, so the file's own is checked first. */
async function checkNotProtected(file: string): Promise<void> {
  const facts = await stat(file).catch(() => undefined);
  if (!facts) return;
  if (!facts.isFile()) throw new Refusal(causes.notAFile);
  if ((facts.mode & 0o222) === 0) throw new Refusal(causes.writeProtected);
  await access(file, constants.W_OK);
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** Writes atomically, one file after another; either way the answer is a message for the player. */
export function writeUserFile(
  file: string,
  content: string | Uint8Array | Promise<string | Uint8Array>,
): Promise<Result<Text>> {
  const name = path.basename(file);
  const outcome = Promise.all([content, lastWrite])
    .then(([bytes]) => checkNotProtected(file).then(() => writeAtomically(file, bytes)))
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
