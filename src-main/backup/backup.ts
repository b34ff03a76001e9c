import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { SIZES } from "../../src-renderer/core/cube/state";
import type { Text } from "../../src-renderer/core/language/text";
import { savedGameSchema } from "../../src-renderer/shared/formats/saved-game";
import { defaultSettings, type Settings, settingsSchema } from "../../src-renderer/shared/formats/settings";
import { countSchema, versionOf } from "../../src-renderer/shared/formats/stored-format";
import { fileText } from "../../src-renderer/shared/i18n/files";
import { identityOf, isUntouched } from "../games/own-work";
import type { Storage } from "../storage/storage";
import { BACKUP } from "./format";

const leftGameSchema = v.object({ leftAt: v.pipe(countSchema, v.maxValue(1e14)), game: savedGameSchema });
type LeftGame = v.InferOutput<typeof leftGameSchema>;
/** A document is checked by its own format. */
const documentSchema = v.fallback(v.looseObject({ format: v.string() }), { format: "?" });

function allGames({ games, recentGames }: Storage): LeftGame[] {
  const inProgress = SIZES.map((size) => ({ leftAt: Date.now(), game: games.gameOf(size) }));
  const left = recentGames.all.map((recent) => ({ leftAt: recent.leftAt, game: recentGames.read(recent) }));
  return [...inProgress, ...left].flatMap(({ leftAt, game }) =>
    game && !isUntouched(game) ? { leftAt, game } : [],
  );
}

/** The file's content. Afterwards, `storage.disk.namesLeftAlone` lists what it could not read. */
export async function makeBackup(storage: Storage): Promise<Uint8Array> {
  return storage.records.ask("backUp", {
    format: BACKUP.name,
    version: versionOf(BACKUP),
    settings: storage.preferences.values.settings,
    games: allGames(storage),
    documents: await storage.documents.all(),
  });
}

function soundSettings(settings: Readonly<Record<string, unknown>>, problems: Text[]): Settings {
  const { issues = [] } = v.safeParse(settingsSchema, settings);
  const wrong = new Set(issues.map(({ path }) => String(path?.[0].key)));
  problems.push(...[...wrong].map((name) => fileText.unreadableSetting(name)));
  return v.parse(
    settingsSchema,
    Object.fromEntries(Object.entries(settings).filter(([name]) => !wrong.has(name))),
  );
}

function soundGames(games: readonly unknown[], problems: Text[]): LeftGame[] {
  return games.flatMap((left, at) => {
    const { success, output } = v.safeParse(leftGameSchema, left, { abortEarly: true });
    if (!success) problems.push(fileText.unreadableGame(at + 1));
    return success ? output : [];
  });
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

/**
 * Adds all that is sound and missing, and replaces nothing. The backup's games join the recent games.
 * Throws a `Refusal` for a file that is no backup.
 */
export async function restoreBackup(storage: Storage, file: Uint8Array): Promise<Restored> {
  const { rest, added, problems } = await storage.records.ask("restore", file);
  const known = new Set(allGames(storage).map(({ game }) => identityOf(game)));
  const games = soundGames(rest.games, problems).filter(({ game }) => !known.has(identityOf(game)));
  for (const { game, leftAt } of games) storage.recentGames.insert(game, leftAt);
  const documents = await storage.documents.restore(v.parse(v.array(documentSchema), rest.documents));
  storage.preferences.update({
    settings: mergeSettings(storage.preferences.values.settings, soundSettings(rest.settings, problems)),
  });
  return {
    records: added,
    games: games.length,
    documents: documents.changed,
    problems: [...problems, ...documents.problems],
  };
}
