import type { RecordsContract } from "../src-renderer/shared/records-contract";
import type { Handlers } from "./ipc";
import { exportRecords, outcomeOf } from "./record-files";
import type { Shell } from "./shell";

export function recordRequests(shell: Shell): Handlers<RecordsContract> {
  const { records } = shell.storage;
  return {
    addRecord: (record) => outcomeOf(records.of(record.size).merge([record])),
    listRecords: ({ size, page }) => records.of(size).overview(page),
    readRecord: ({ size, id }) => records.of(size).find(id),
    deleteRecord: ({ size, id, deleted }) => outcomeOf(records.of(size).setDeleted(id, deleted)),
    exportRecords: () => exportRecords(shell),
  };
}
