import path from "node:path";
import { dayOf } from "../../src-renderer/core/day";
import { sentences } from "../../src-renderer/core/language/text";
import { failure, success } from "../../src-renderer/shared/contracts/result";
import { causeOf, fileKinds, fileText } from "../../src-renderer/shared/i18n/files";
import { chooseFileToOpen, chooseFileToSave, readUserFile, writeUserFile } from "../files/user-files";
import { fileFilter, refuse, type Shell, tell } from "../window/shell";
import { makeBackup, restoreBackup } from "./backup";
import { BACKUP_MEGABYTES } from "./format";

const MOST_PROBLEMS_TOLD = 12;

/** Says whether a backup was written. */
export async function backUp(shell: Shell): Promise<boolean> {
  const suggestion = `mofang-backup-${dayOf(Date.now())}.json`;
  const file = await chooseFileToSave(shell.window, fileFilter(shell, fileKinds.backup, "json"), suggestion);
  if (!file) return false;
  const outcome = await writeUserFile(file, makeBackup(shell.storage));
  const unread = shell.storage.disk.namesLeftAlone;
  const isIncomplete = outcome.ok && unread.length > 0;
  tell(shell, isIncomplete ? failure(fileText.backupLacks(path.basename(file), unread)) : outcome);
  return outcome.ok;
}

export async function restore(shell: Shell): Promise<void> {
  const file = await chooseFileToOpen(shell.window, fileFilter(shell, fileKinds.backup, "json"));
  if (!file) return;
  const bytes = await readUserFile(file, BACKUP_MEGABYTES);
  if (!bytes.ok) return refuse(shell, bytes.message);
  const restored = await restoreBackup(shell.storage, bytes.value).catch(
    (error) => void refuse(shell, fileText.cannotOpen(path.basename(file), causeOf(error))),
  );
  if (!restored) return;
  const { records, games, documents, problems } = restored;
  shell.send("restored", shell.storage.preferences.values.settings);
  for (const name of documents) shell.send("documentRestored", name);
  const summary = sentences(
    records + games + documents.length > 0 ? fileText.restored : fileText.nothingToRestore,
    ...(records > 0 ? [fileText.recordsRestored(records)] : []),
    ...(games > 0 ? [fileText.gamesRestored(games)] : []),
    ...problems.slice(0, MOST_PROBLEMS_TOLD),
  );
  tell(shell, problems.length > 0 ? failure(summary) : success(summary));
}
