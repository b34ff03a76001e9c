import path from "node:path";
import { failure, success } from "../../src-renderer/shared/contracts/result";
import { serialise } from "../../src-renderer/shared/formats/stored-format";
import { causes, fileKinds, fileText, Refusal } from "../../src-renderer/shared/i18n/files";
import { chooseFileToOpen, chooseFileToSave, readDocument, writeUserFile } from "../files/user-files";
import { fileFilter, refuse, type Shell, tell } from "../window/shell";
import { BACKUP, BACKUP_MEGABYTES, type Backup, makeBackup, restoreBackup } from "./backup";

/** A backup that could not be opened again must not replace one that can. */
function serialiseWithinLimit(backup: Backup): string {
  const json = serialise(BACKUP, backup);
  if (Buffer.byteLength(json) > BACKUP_MEGABYTES * 2 ** 20)
    throw new Refusal(causes.tooLarge(BACKUP_MEGABYTES));
  return json;
}

/** Says whether a backup was written. */
export async function backUp(shell: Shell): Promise<boolean> {
  const suggestion = `mofang-backup-${new Date().toISOString().slice(0, 10)}.json`;
  const file = await chooseFileToSave(shell.window, fileFilter(shell, fileKinds.backup, "json"), suggestion);
  if (!file) return false;
  const content = makeBackup(shell.storage).then(serialiseWithinLimit);
  const outcome = await writeUserFile(file, content);
  const unread = shell.storage.disk.namesLeftAlone;
  const isIncomplete = outcome.ok && unread.length > 0;
  tell(shell, isIncomplete ? failure(fileText.backupLacks(path.basename(file), unread)) : outcome);
  return outcome.ok;
}

export async function restore(shell: Shell): Promise<void> {
  const file = await chooseFileToOpen(shell.window, fileFilter(shell, fileKinds.backup, "json"));
  if (!file) return;
  const backup = await readDocument(file, BACKUP, BACKUP_MEGABYTES);
  if (!backup.ok) return refuse(shell, backup.message);
  const { records, games, documents, problems } = await restoreBackup(shell.storage, backup.value);
  shell.send("restored", shell.storage.preferences.values.settings);
  for (const name of documents) shell.send("documentRestored", name);
  tell(shell, success(fileText.restored(records, games)));
  for (const problem of problems) tell(shell, failure(problem));
}
