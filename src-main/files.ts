import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { writeFile } from "atomically";
import { app, type BrowserWindow, dialog, type FileFilter } from "electron";
import { causeOf, causes, fileText } from "../src-renderer/shared/i18n/files";
import type { Text } from "../src-renderer/shared/i18n/text";
import { failure, type Result, success } from "../src-renderer/shared/result";
import { deserialise, type StoredFormat } from "../src-renderer/shared/stored-format";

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
  // GTK's dialog adds no extension.
  return path.extname(filePath) ? filePath : `${filePath}.${filter.extensions[0]}`;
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

/** An editor may have saved the file again as UTF-16, or with a byte order mark. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

export async function readDocument<T>(
  file: string,
  format: StoredFormat<T>,
  limitInMegabytes: number,
): Promise<Result<T>> {
  const bytes = await readUserFile(file, limitInMegabytes);
  if (!bytes.ok) return bytes;
  const document = deserialise(format, decode(bytes.value));
  return document.ok ? document : cannotOpen(file, document.message);
}

/** Writes atomically; either way the answer is a message for the player. */
export async function writeUserFile(file: string, content: string | Uint8Array): Promise<Result<Text>> {
  const name = path.basename(file);
  try {
    // The library would create a missing folder, such as that of an unplugged drive.
    await stat(path.dirname(file));
    await writeFile(file, content, { timeout: 500 });
    return success(fileText.saved(name));
  } catch (error) {
    return failure(fileText.cannotSave(name, causeOf(error)));
  }
}
