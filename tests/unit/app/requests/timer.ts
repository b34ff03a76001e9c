// The real record book, with a log that forgets. `outside.fileToImport` is what the import dialog answers.
import { bookHandlers } from "../../../../src-main/records/handlers";
import { addImported } from "../../../../src-main/records/import/add-imported";
import { readSolves } from "../../../../src-main/records/import/read-solves";
import { RecordBook } from "../../../../src-main/records/store/record-book";
import { RecordIndex } from "../../../../src-main/records/store/record-index";

export default (disk, outside) => {
  disk.records ??= new RecordBook(new RecordIndex(), { append: async () => undefined });
  return {
    ...bookHandlers({ open: async () => disk.records }),
    setTiming: (isTiming) => Object.assign(outside, { isTiming }),
    importRecords: () =>
      outside.fileToImport &&
      addImported(
        disk.records,
        readSolves(outside.fileToImport, { fileName: "old.csv", dayFirst: false }).value,
      ),
  };
};
