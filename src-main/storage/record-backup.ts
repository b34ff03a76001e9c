// The records' part of a backup.
import * as v from "valibot";
import { SIZES } from "../../src-renderer/core/cube/state";
import { fileText } from "../../src-renderer/shared/i18n/files";
import type { Text } from "../../src-renderer/shared/i18n/text";
import { recordSchema } from "../../src-renderer/shared/records";
import { type Upgrade, unchanged } from "../../src-renderer/shared/stored-format";
import type { Records } from "./records";

export const recordBackupEntries = {
  // A damaged record costs only itself.
  records: v.array(v.fallback(v.nullable(recordSchema), null)),
};
type RecordBackup = v.InferOutput<v.ObjectSchema<typeof recordBackupEntries, undefined>>;

/** From a backup of version 1 to one of version 2. */
export const upgradeBackupRecords: Upgrade = unchanged;

export async function backUpRecords(records: Records): Promise<RecordBackup> {
  return { records: await records.all() };
}

export async function restoreRecords(
  records: Records,
  backup: RecordBackup,
): Promise<{ added: number; problems: Text[] }> {
  const readable = backup.records.filter((record) => record !== null);
  let added = 0;
  for (const size of SIZES)
    added += await records.of(size).merge(readable.filter((record) => record.size === size));
  const damaged = backup.records.length - readable.length;
  return { added, problems: damaged > 0 ? [fileText.unreadableRecords(damaged)] : [] };
}
