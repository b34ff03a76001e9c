import { BOOK_REQUESTS, type RecordsContract } from "../../src-renderer/shared/contracts/records";
import type { Handlers } from "../window/ipc";
import type { Shell } from "../window/shell";

type Name = keyof typeof BOOK_REQUESTS;

/** The records are opened once the window has had time to open, so that neither waits for the other. */
const OPEN_AHEAD_MS = 1000;

export function recordRequests(shell: Shell): Handlers<RecordsContract> {
  const { records } = shell.storage;
  // A failure is told when the Timer asks.
  setTimeout(
    () => records.exist && records.ask("listSessions", undefined).catch(() => undefined),
    OPEN_AHEAD_MS,
  ).unref();
  const handedOn = (Object.keys(BOOK_REQUESTS) as Name[]).map((name) => [
    name,
    (payload: never) => records.ask(name, payload),
  ]);
  return {
    ...(Object.fromEntries(handedOn) as Pick<Handlers<RecordsContract>, Name>),
    importRecords: async (source) => (await import("./files")).importRecords(shell, source),
    exportRecords: async (format) => (await import("./files")).exportRecords(shell, format ?? "csv"),
  };
}
