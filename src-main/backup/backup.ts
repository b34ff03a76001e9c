import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { SIZES } from "../../src-renderer/core/cube/state";
import type { Text } from "../../src-renderer/core/language/text";
import { withNamedPracticeIn } from "../../src-renderer/shared/formats/game-upgrades";
import { savedGameSchema } from "../../src-renderer/shared/formats/saved-game";
import { defaultSettings, type Settings, settingsSchema } from "../../src-renderer/shared/formats/settings";
import type { Upgrade } from "../../src-renderer/shared/formats/stored-format";
import { countSchema, type StoredFormat } from "../../src-renderer/shared/formats/stored-format";
import { fileKinds } from "../../src-renderer/shared/i18n/files";
import { identityOf, isUntouched } from "../games/own-work";
import {
  backUpRecords,
  recordBackupEntries,
  restoreRecords,
  upgradeBackupRecords,
} from "../records/store/record-backup";
import { withDraftAsDocument } from "../storage/settings-upgrade";
import type { Storage } from "../storage/storage";

export const BACKUP_MEGABYTES = 400;

const schema = v.object({
  settings: settingsSchema,
  games: v.array(v.object({ leftAt: v.pipe(countSchema, v.maxValue(1e14)), game: savedGameSchema })),
  /** Each carries its own format and version, and is checked when it is restored. */
  documents: v.array(v.looseObject({ format: v.string() })),
  ...recordBackupEntries,
});
export type Backup = v.InferOutput<typeof schema>;

const upgradeFromVersion2: Upgrade = (backup) => ({
  ...withDraftAsDocument({ reopens: false })(backup),
  games: v.parse(v.array(v.looseObject({})), backup.games).map(withNamedPracticeIn("game")),
});

export const BACKUP: StoredFormat<Backup> = {
  name: "mofang-backup",
  upgrades: [(backup) => ({ ...upgradeBackupRecords(backup), documents: [] }), upgradeFromVersion2],
  kind: fileKinds.backup,
  schema,
};

function allGames({ games, recentGames }: Storage): Backup["games"] {
  const inProgress = SIZES.map((size) => ({ leftAt: Date.now(), game: games.gameOf(size) }));
  const left = recentGames.all.map((recent) => ({ leftAt: recent.leftAt, game: recentGames.read(recent) }));
  return [...inProgress, ...left].flatMap(({ leftAt, game }) =>
    game && !isUntouched(game) ? { leftAt, game } : [],
  );
}

/** Afterwards, `storage.disk.namesLeftAlone` lists what it could not read. */
export async function makeBackup(storage: Storage): Promise<Backup> {
  return {
    settings: storage.preferences.values.settings,
    games: allGames(storage),
    documents: await storage.documents.all(),
    ...(await backUpRecords(storage.records)),
  };
}

/** A setting that the player has changed here stays; so does what is on screen. */
function mergeSettings(current: Settings, restored: Settings): Settings {
  const defaults = defaultSettings();
  const changedHere = Object.entries(current).filter(
    ([name, value]) => !isDeepStrictEqual(value, defaults[name as keyof Settings]),
  );
  const { place, size, camera, guided } = current;
  return {
    ...restored,
    ...Object.fromEntries(changedHere),
    place,
    size,
    camera,
    guided,
  };
}

export interface Restored {
  readonly records: number;
  readonly games: number;
  /** The names of the documents that have changed. */
  readonly documents: readonly string[];
  readonly problems: readonly Text[];
}

/** Adds what is missing and replaces nothing. The backup's games join the recent games. */
export async function restoreBackup(storage: Storage, backup: Backup): Promise<Restored> {
  const records = await restoreRecords(storage.records, backup);
  const known = new Set(allGames(storage).map(({ game }) => identityOf(game)));
  const games = backup.games.filter(({ game }) => !known.has(identityOf(game)));
  for (const { game, leftAt } of games) storage.recentGames.insert(game, leftAt);
  const documents = await storage.documents.restore(backup.documents);
  storage.preferences.update({
    settings: mergeSettings(storage.preferences.values.settings, backup.settings),
  });
  return {
    records: records.added,
    games: games.length,
    documents: documents.changed,
    problems: [...records.problems, ...documents.problems],
  };
}
