import fs from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { makeBackup, restoreBackup } from "../../../src-main/backup/backup";
import { BACKUP } from "../../../src-main/backup/format";
import { documentFormats } from "../../../src-main/storage/document-formats";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { solvedState } from "../../../src-renderer/core/cube/state";
import { newGame, play, seek, withMarks } from "../../../src-renderer/core/game/game";
import {
  fromSaved,
  GAME_FILE,
  MOST_MOVES,
  SAVED_GAME,
  toSaved,
} from "../../../src-renderer/shared/formats/saved-game";
import { deserialise, serialise, versionOf } from "../../../src-renderer/shared/formats/stored-format";
import { fileKinds } from "../../../src-renderer/shared/i18n/files";
import { dataFolder, fixture, gameOf } from "./folder";

const read = (format, version, name) =>
  deserialise(format, fs.readFileSync(fixture(version, name), "utf8")).value;
const versionsOf = (format) => Array.from({ length: versionOf(format) }, (_, index) => index + 1);

const TALLY = {
  name: "tally",
  kind: fileKinds.document,
  upgrades: [({ n }) => ({ counts: [n] }), ({ counts }) => ({ total: counts.reduce((a, b) => a + b) })],
  schema: v.object({ total: v.number() }),
};

test.each([
  [{ version: 1, n: 3 }, { value: { total: 3 } }],
  [{ version: 2, counts: [3, 4] }, { value: { total: 7 } }],
  [{ version: 3, total: 9 }, { value: { total: 9 } }],
  [{ version: 4 }, { flaw: "newer" }],
  [{ version: 2, counts: null }, { flaw: "damaged" }],
  [{ version: 0, total: 1 }, { flaw: "damaged" }],
  [{ version: "3", total: 1 }, { flaw: "damaged" }],
])("a chain of upgrades reads %j", (document, reading) => {
  expect(deserialise(TALLY, JSON.stringify({ format: "tally", ...document }))).toMatchObject(reading);
});

test.each(versionsOf(SAVED_GAME))("a saved game of version %i keeps every field", (version) => {
  const {
    format: _,
    version: __,
    ...fields
  } = JSON.parse(fs.readFileSync(fixture(version, "game.mofang"), "utf8"));
  const game = read(GAME_FILE, version, "game.mofang");
  const practice = fields.practice && { method: "seven", ...fields.practice };
  expect(toSaved(fromSaved(game), game.elapsedMs)).toEqual({ ...fields, practice });
});

test("a step that was stored as its number gets its name and its method, in a game and in a backup", () => {
  const game = { ...gameOf("R"), practice: { step: 3, firstColour: "F" } };
  const practice = { method: "seven", step: "middle-edges", firstColour: "F" };
  const saved = JSON.stringify({ format: "mofang-game", version: 1, ...game });
  expect(deserialise(SAVED_GAME, saved).value.practice).toEqual(practice);
  const backup = {
    ...JSON.parse(fs.readFileSync(fixture(2, "backup.json"), "utf8")),
    games: [{ leftAt: 1, game }],
  };
  expect(deserialise(BACKUP, JSON.stringify(backup)).value.games[0].game.practice).toEqual(practice);
});

test.each([true, false])(
  "a draft among the settings becomes the editor's document, with open: %s",
  async (open) => {
    const { at, open: launch } = dataFolder(documentFormats());
    const old = JSON.parse(fs.readFileSync(fixture(1, "data/settings.json"), "utf8"));
    const { stickers, palette } = old.settings.draft;
    fs.writeFileSync(
      at("settings.json"),
      JSON.stringify({ ...old, settings: { draft: { stickers, palette, open } } }),
    );
    await launch().flush();
    const { documents, preferences } = launch();
    expect(preferences.values).toMatchObject({ settings: { place: open ? "myCube" : "play" } });
    expect(preferences.values.documents).toBeUndefined();
    expect((await documents.load("mofang-drafts")).drafts).toEqual([{ stickers, palette }]);
    expect((await documents.load("mofang-my-cube"))?.screen).toBe(open ? "editor" : undefined);
  },
);

test.each(versionsOf(SAVED_GAME))(
  "a data folder of version %i opens whole, and reading changes none of it",
  async (version) => {
    const { at, open, files, reports } = dataFolder(documentFormats());
    fs.cpSync(fixture(version, "data"), at(), { recursive: true });
    // An old draft moves out of the settings.
    const before = Object.fromEntries(
      Object.entries(files()).filter(([name]) => !name.startsWith("settings")),
    );
    const { games, recentGames, preferences, flush } = open();
    expect(games.gameOf(3)).toMatchObject({ ...gameOf("F D", "R U"), elapsedMs: 5000 });
    expect(recentGames.read(recentGames.all[0]).history).toEqual([{ by: "player", moves: "L B'" }]);
    expect(preferences.values.settings.view).toBe("flat");
    await flush();
    expect(files()).toMatchObject(before);
    expect(reports).toEqual([]);
  },
);

test("an old file stays until its upgrade is written", async () => {
  const { at, open, files } = dataFolder();
  fs.cpSync(fixture(1, "data"), at(), { recursive: true });
  const before = Object.fromEntries(Object.entries(files()).filter(([name]) => name.startsWith("games")));
  fs.mkdirSync(at("games/3x3.json.writing"));
  const { games, flush } = open();
  const game = games.resume(3);
  await flush();
  expect(files()).toMatchObject(before);
  fs.rmdirSync(at("games/3x3.json.writing"));
  await flush();
  expect(JSON.parse(fs.readFileSync(at("games/3x3.json"), "utf8"))).toMatchObject({ version: 3, game });
});

test.each(versionsOf(BACKUP))("a backup of version %i is restored, and only once", async (version) => {
  const storage = dataFolder(documentFormats()).open();
  const backup = fs.readFileSync(fixture(version, "backup.json"));
  expect(await restoreBackup(storage, backup)).toMatchObject({ records: 2, games: 1, problems: [] });
  const again = await makeBackup(storage);
  expect(JSON.parse(Buffer.from(again).toString()).games).toEqual(read(BACKUP, version, "backup.json").games);
  expect(await restoreBackup(storage, again)).toMatchObject({ records: 0, games: 0, problems: [] });
  await storage.flush();
});

test.each(versionsOf(BACKUP))(
  "of a damaged backup of version %i, all that is sound comes back",
  async (version) => {
    const backup = JSON.parse(fs.readFileSync(fixture(version, "backup.json"), "utf8"));
    Object.assign(backup.settings, { theme: "sepia", speed: 2 });
    backup.games.push({ leftAt: 1, game: { ...gameOf("R"), start: "U" } }, null);
    backup.records.push({ size: 9 }, null);
    const storage = dataFolder(documentFormats()).open();
    const { problems, ...restored } = await restoreBackup(storage, Buffer.from(JSON.stringify(backup)));
    await storage.flush();
    expect(restored).toMatchObject({ records: 2, games: 1 });
    expect(storage.preferences.values.settings).toMatchObject({ theme: "system", speed: 2 });
    expect(problems.map(({ en }) => en).join()).toMatch(/2 damaged records.*Game 2 .*Game 3 .*“theme”/);
  },
);

test("a file past the limit on moves is refused before its moves are read", () => {
  const file = (length) =>
    serialise(GAME_FILE, {
      ...gameOf(""),
      history: [{ by: "player", moves: `${"R ".repeat(length - 1)}?` }],
    });
  expect(deserialise(GAME_FILE, file(MOST_MOVES + 1)).message.en).toMatch(/too many moves.*1,000,000/);
  expect(deserialise(GAME_FILE, file(MOST_MOVES)).message.en).toMatch(/“history” is wrong/);
});

test.each(["4R", "3R", "3Lw", "2-4Rw", "x"])("a 3×3 game refuses the 7×7's %s", (name) => {
  const moves = algorithm(name, 7);
  expect(() => play(newGame(solvedState(3)), moves)).toThrow(RangeError);
  expect(() => newGame(solvedState(3), moves)).toThrow(RangeError);
});

test("comments go with the moves that they follow", () => {
  const comments = [
    { at: 1, text: "cross" },
    { at: 3, text: "pair" },
  ];
  const game = withMarks(play(newGame(solvedState(3)), algorithm("R U F")), { comments });
  expect(play(seek(game, 2), algorithm("D")).marks.comments).toEqual([comments[0]]);
});
