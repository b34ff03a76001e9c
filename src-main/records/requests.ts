import type { RecordsContract } from "../../src-renderer/shared/contracts/records";
import type { Handlers } from "../window/ipc";
import type { Shell } from "../window/shell";
import { bookHandlers } from "./handlers";

/** The records are read once the window has had time to open, so that neither waits for the other. */
const READ_AHEAD_MS = 1000;

export function recordRequests(shell: Shell): Handlers<RecordsContract> {
  const readAhead = async (): Promise<void> => {
    const { index } = await shell.storage.records.open();
    for (const { id } of index.sessions()) index.statisticsOf(id);
  };
  setTimeout(readAhead, READ_AHEAD_MS).unref();
  return {
    ...bookHandlers(shell.storage.records),
    importRecords: async () => (await import("./files")).importRecords(shell),
    exportRecords: async (format) => (await import("./files")).exportRecords(shell, format ?? "csv"),
  };
}
