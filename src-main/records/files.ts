import path from "node:path";
import { app } from "electron";
import { translate } from "../../src-renderer/core/language/text";
import type { ImportReport } from "../../src-renderer/shared/contracts/records";
import { failure } from "../../src-renderer/shared/contracts/result";
import { fileKinds, fileText } from "../../src-renderer/shared/i18n/files";
import { importText, recordFileText } from "../../src-renderer/shared/i18n/timer-files";
import { decodeText } from "../files/decode-text";
import { chooseFileToOpen, chooseFileToSave, readUserFile, writeUserFile } from "../files/user-files";
import { fileFilter, refuse, type Shell, tell } from "../window/shell";
import { toCsTimerJson } from "./export-cstimer";
import { toCsv } from "./export-csv";
import { addImported } from "./import/add-imported";
import { IMPORT_MEGABYTES, readSolves } from "./import/read-solves";

const EXPORTS = {
  csv: { kind: fileKinds.csv, extension: "csv", name: "mofang-records", write: toCsv },
  csTimer: { kind: recordFileText.csTimer, extension: "txt", name: "mofang-cstimer", write: toCsTimerJson },
};

export async function exportRecords(shell: Shell, format: keyof typeof EXPORTS): Promise<void> {
  const { kind, extension, name, write } = EXPORTS[format];
  const file = await chooseFileToSave(
    shell.window,
    fileFilter(shell, kind, extension),
    `${name}.${extension}`,
  );
  if (!file) return;
  const content = shell.storage.records.open().then((book) => write(book.index.all()));
  const outcome = await writeUserFile(file, content);
  const unread = shell.storage.disk.namesLeftAlone.filter((name) => name.endsWith(".log"));
  const isIncomplete = outcome.ok && unread.length > 0;
  tell(shell, isIncomplete ? failure(recordFileText.exportLacks(path.basename(file), unread)) : outcome);
}

function writesDayFirst(): boolean {
  try {
    const parts = new Intl.DateTimeFormat(app.getSystemLocale()).formatToParts(0).map(({ type }) => type);
    return parts.indexOf("day") < parts.indexOf("month");
  } catch {
    // Linux may give a locale, such as "c", that Intl does not know.
    return false;
  }
}

export async function importRecords(shell: Shell): Promise<ImportReport | undefined> {
  const name = translate(recordFileText.anyTimer, shell.language.current);
  const file = await chooseFileToOpen(shell.window, { name, extensions: ["txt", "csv", "json"] });
  if (!file) return undefined;
  const fileName = path.basename(file);
  const bytes = await readUserFile(file, IMPORT_MEGABYTES);
  if (!bytes.ok) return void refuse(shell, bytes.message);
  const text = decodeText(bytes.value);
  const imported =
    text === undefined
      ? failure(importText.unknownFormat)
      : readSolves(text, { fileName, dayFirst: writesDayFirst() });
  if (!imported.ok) return void refuse(shell, fileText.cannotOpen(fileName, imported.message));
  return addImported(await shell.storage.records.open(), imported.value);
}
