// The records' part of a backup.
import * as v from "valibot";
import type { Text } from "../../../src-renderer/core/language/text";
import { sessionSchema, solveSchema, upgradeRecord } from "../../../src-renderer/shared/formats/records";
import type { Upgrade } from "../../../src-renderer/shared/formats/stored-format";
import { fileText } from "../../../src-renderer/shared/i18n/files";
import type { Wanted } from "./record-book";
import { orderAfter } from "./record-index";
import type { Records } from "./records";

// A damaged one costs only itself.
export const recordBackupEntries = {
  sessions: v.array(v.fallback(v.nullable(sessionSchema), null)),
  records: v.array(v.fallback(v.nullable(solveSchema), null)),
};
type RecordBackup = v.InferOutput<v.ObjectSchema<typeof recordBackupEntries, undefined>>;

function upgradedOrNull(record: Record<string, unknown>): unknown {
  try {
    return upgradeRecord(record);
  } catch {
    return null;
  }
}

/** From a backup of version 1 to one of version 2. */
export const upgradeBackupRecords: Upgrade = (backup) => ({
  ...backup,
  sessions: [],
  records: Array.isArray(backup.records) ? backup.records.map(upgradedOrNull) : backup.records,
});

export async function backUpRecords(records: Records): Promise<RecordBackup> {
  const all = (await records.open()).index.all();
  return { sessions: [...all.sessions], records: [...all.records] };
}

/** Adds the solves and sessions that are missing or deleted. */
export async function restoreRecords(
  records: Records,
  backup: RecordBackup,
): Promise<{ added: number; problems: Text[] }> {
  const book = await records.open();
  const readable = backup.records.filter((solve) => solve !== null);
  const lastOrder = new Map<string, number>();
  const solves = readable.flatMap((solve): Wanted | [] => {
    const known = book.index.solve(solve.id);
    const order = known?.order ?? orderAfter(lastOrder.get(solve.session) ?? 0, solve);
    lastOrder.set(solve.session, order);
    return known && !known.deleted ? [] : { ...solve, order };
  });
  const sessions = backup.sessions.flatMap((session) =>
    session && book.index.loggedSession(session.id)?.deleted !== false ? session : [],
  );
  await book.change([...sessions, ...solves]);
  const damaged = backup.records.length - readable.length;
  return { added: solves.length, problems: damaged > 0 ? [fileText.unreadableRecords(damaged)] : [] };
}
