import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { SIZES } from "../../src-renderer/core/cube/state";
import { fileKinds } from "../../src-renderer/shared/i18n/files";
import { recordSchema, type SolveRecord } from "../../src-renderer/shared/records";
import { type SavedGame, savedGameSchema } from "../../src-renderer/shared/saved-game";
import { defaultSettings, type Settings, settingsSchema } from "../../src-renderer/shared/settings";
import { countSchema, type StoredFormat } from "../../src-renderer/shared/stored-format";
import { isWorthKeeping } from "./games-in-progress";
import type { Storage } from "./storage";

export const BACKUP_MEGABYTES = 400;

const schema = v.object({
  settings: settingsSchema,
  games: v.array(v.object({ leftAt: v.pipe(countSchema, v.maxValue(1e14)), game: savedGameSchema })),
  // A damaged record costs only itself.
  records: v.array(v.fallback(v.nullable(recordSchema), null)),
});
export type Backup = v.InferOutput<typeof schema>;

export const BACKUP: StoredFormat<Backup> = {
  name: "mofang-backup",
  version: 1,
  kind: fileKinds.backup,
  schema,
};

export async function allRecords(storage: Storage): Promise<SolveRecord[]> {
  const bySize = await Promise.all(SIZES.map((size) => storage.recordsOf(size).all()));
  return bySize.flat().sort((a, b) => a.date - b.date);
}

function allGames({ games, recentGames }: Storage): Backup["games"] {
  const inProgress = SIZES.map((size) => ({ leftAt: Date.now(), game: games.gameOf(size) }));
  const left = recentGames.all.map((recent) => ({ leftAt: recent.leftAt, game: recentGames.read(recent) }));
  return [...inProgress, ...left].flatMap(({ leftAt, game }) =>
    game && isWorthKeeping(game) ? { leftAt, game } : [],
  );
}

export async function makeBackup(storage: Storage): Promise<Backup> {
  return {
    settings: storage.preferences.values.settings,
    games: allGames(storage),
    records: await allRecords(storage),
  };
}

/** A setting that the player has changed here stays; so does what is on screen. */
function mergeSettings(current: Settings, restored: Settings): Settings {
  const defaults = defaultSettings();
  const changedHere = Object.entries(current).filter(
    ([name, value]) => !isDeepStrictEqual(value, defaults[name as keyof Settings]),
  );
  const { size, camera, guided, draft } = current;
  return {
    ...restored,
    ...Object.fromEntries(changedHere),
    size,
    camera,
    guided,
    draft: draft ?? (restored.draft && { ...restored.draft, open: false }),
  };
}

function identity({ start, history }: SavedGame): string {
  return [start, ...history.map(({ moves }) => moves)].join(" ");
}

/** Adds what is missing and replaces nothing. The backup's games join the recent games. */
export async function restoreBackup(
  storage: Storage,
  backup: Backup,
): Promise<{ records: number; games: number; damaged: number }> {
  const readable = backup.records.filter((record) => record !== null);
  let records = 0;
  for (const size of SIZES)
    records += await storage.recordsOf(size).merge(readable.filter((record) => record.size === size));
  const known = new Set(allGames(storage).map(({ game }) => identity(game)));
  const games = backup.games.filter(({ game }) => !known.has(identity(game)));
  for (const { game, leftAt } of games) storage.recentGames.insert(game, leftAt);
  storage.preferences.update({
    settings: mergeSettings(storage.preferences.values.settings, backup.settings),
  });
  return { records, games: games.length, damaged: backup.records.length - readable.length };
}
