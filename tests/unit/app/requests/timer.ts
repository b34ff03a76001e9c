// The real records, in memory. `outside.fileToImport` is what the import dialog answers.
import { tasksOf } from "../../../../src-main/records/service";
import { Database } from "../../../../src-main/records/store/database";
import { RecordBook } from "../../../../src-main/records/store/record-book";
import { BOOK_REQUESTS } from "../../../../src-renderer/shared/contracts/records";
import { Refusal } from "../../../../src-renderer/shared/i18n/files";

export default (disk, outside) => {
  disk.records ??= new RecordBook(new Database());
  const tasks = tasksOf(disk.records);
  const origin = { name: "old", dayFirst: false };
  return {
    ...Object.fromEntries(Object.keys(BOOK_REQUESTS).map((name) => [name, tasks[name]])),
    stayAwake: (isAwake) => Object.assign(outside, { isAwake }),
    setTiming: (isTiming) => Object.assign(outside, { isTiming }),
    importRecords({ roles, text = outside.fileToImport, ...pasted } = {}) {
      try {
        return roles
          ? tasks.importAs(roles)
          : text && tasks.import({ content: text, origin: { ...origin, ...pasted } });
      } catch (error) {
        // The main process tells of a refusal itself.
        if (error instanceof Refusal) return undefined;
        throw error;
      }
    },
  };
};
