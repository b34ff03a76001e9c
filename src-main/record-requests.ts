import type { RecordsContract } from "../src-renderer/shared/records-contract";
import type { Handlers } from "./ipc";
import { bookHandlers } from "./records/handlers";
import type { Shell } from "./shell";

export function recordRequests(shell: Shell): Handlers<RecordsContract> {
  return {
    ...bookHandlers(shell.storage.records),
    importRecords: async () => (await import("./record-files")).importRecords(shell),
    exportRecords: async (format) => (await import("./record-files")).exportRecords(shell, format ?? "csv"),
  };
}
