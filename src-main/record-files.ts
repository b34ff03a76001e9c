import { causeOf, fileKinds, fileText } from "../src-renderer/shared/i18n/files";
import { recordsToCsv } from "../src-renderer/shared/records-csv";
import { failure, type Result, success } from "../src-renderer/shared/result";
import { serialise } from "../src-renderer/shared/stored-format";
import { chooseFileToOpen, chooseFileToSave, readDocument, writeUserFile } from "./files";
import { fileFilter, refuse, type Shell, tell } from "./shell";
import { allRecords, BACKUP, BACKUP_MEGABYTES, makeBackup, restoreBackup } from "./storage/backup";

export function outcomeOf<T>(write: Promise<T>): Promise<Result<T>> {
  return write.then(success, (error) => failure(fileText.cannotAutosave(causeOf(error))));
}

export async function exportRecords(shell: Shell): Promise<void> {
  const file = await chooseFileToSave(
    shell.window,
    fileFilter(shell, fileKinds.csv, "csv"),
    "mofang-records.csv",
  );
  if (file) tell(shell, await writeUserFile(file, allRecords(shell.storage).then(recordsToCsv)));
}

export async function backUp(shell: Shell): Promise<void> {
  const suggestion = `mofang-backup-${new Date().toISOString().slice(0, 10)}.json`;
  const file = await chooseFileToSave(shell.window, fileFilter(shell, fileKinds.backup, "json"), suggestion);
  if (file)
    tell(
      shell,
      await writeUserFile(
        file,
        makeBackup(shell.storage).then((backup) => serialise(BACKUP, backup)),
      ),
    );
}

export async function restore(shell: Shell): Promise<void> {
  const file = await chooseFileToOpen(shell.window, fileFilter(shell, fileKinds.backup, "json"));
  if (!file) return;
  const backup = await readDocument(file, BACKUP, BACKUP_MEGABYTES);
  if (!backup.ok) return refuse(shell, backup.message);
  const added = await outcomeOf(restoreBackup(shell.storage, backup.value));
  if (!added.ok) return tell(shell, added);
  shell.send("restored", shell.storage.preferences.values.settings);
  tell(shell, success(fileText.restored(added.value.records, added.value.games)));
  if (added.value.damaged > 0) tell(shell, failure(fileText.unreadableRecords(added.value.damaged)));
}
