import * as v from "valibot";
import { withNamedPracticeIn } from "../../src-renderer/shared/formats/game-upgrades";
import { upgradeRecord } from "../../src-renderer/shared/formats/records";
import type { StoredFormat, Upgrade } from "../../src-renderer/shared/formats/stored-format";
import { fileKinds } from "../../src-renderer/shared/i18n/files";
import { withDraftAsDocument } from "../storage/settings-upgrade";

export const BACKUP_MEGABYTES = 400;

/** What stands in place of a list is one damaged item. */
const items = v.fallback(v.array(v.unknown()), [null]);

/** Each part is checked when it is restored, so that a damaged one costs only itself. */
const schema = v.object({
  settings: v.fallback(v.record(v.string(), v.unknown()), {}),
  games: items,
  documents: items,
  sessions: items,
  records: items,
});
export type Backup = v.InferOutput<typeof schema>;

function upgradedOrNull(record: Record<string, unknown>): unknown {
  try {
    return upgradeRecord(record);
  } catch {
    return null;
  }
}

const upgradeFromVersion1: Upgrade = (backup) => ({
  ...backup,
  documents: [],
  sessions: [],
  records: Array.isArray(backup.records) ? backup.records.map(upgradedOrNull) : backup.records,
});

const upgradeFromVersion2: Upgrade = (backup) => ({
  ...withDraftAsDocument({ reopens: false })(backup),
  games: v
    .parse(items, backup.games)
    .map((left) => (v.is(v.looseObject({}), left) ? withNamedPracticeIn("game")(left) : left)),
});

export const BACKUP: StoredFormat<Backup> = {
  name: "mofang-backup",
  upgrades: [upgradeFromVersion1, upgradeFromVersion2],
  kind: fileKinds.backup,
  schema,
};
