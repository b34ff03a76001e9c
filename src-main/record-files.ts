import { causeOf, fileKinds, fileText } from "../src-renderer/shared/i18n/files";
import { recordsToCsv } from "../src-renderer/shared/records-csv";
import { failure, type Result, success } from "../src-renderer/shared/result";
import { chooseFileToSave, writeUserFile } from "./files";
import { fileFilter, type Shell, tell } from "./shell";

export function outcomeOf<T>(write: Promise<T>): Promise<Result<T>> {
  return write.then(success, (error) => failure(fileText.cannotAutosave(causeOf(error))));
}

export async function exportRecords(shell: Shell): Promise<void> {
  const file = await chooseFileToSave(
    shell.window,
    fileFilter(shell, fileKinds.csv, "csv"),
    "mofang-records.csv",
  );
  if (file) tell(shell, await writeUserFile(file, shell.storage.records.all().then(recordsToCsv)));
}
