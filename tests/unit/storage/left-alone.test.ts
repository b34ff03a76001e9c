import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeBackup } from "../../../src-main/backup/backup";
import { dataFolder, fixture, gameOf } from "./folder";

const RECENT = "recent-games/1798171857011-3-2.mofang";

/** Each spoils a file, and gives what makes it good again. Root can read anything but a folder. */
const TROUBLES = {
  newer(file) {
    const content = fs.readFileSync(file, "utf8");
    fs.writeFileSync(file, content.replace(/"version": ?1/, '"version":99'));
    return () => fs.writeFileSync(file, content);
  },
  unreadable(file) {
    fs.renameSync(file, `${file}.away`);
    fs.mkdirSync(file);
    return () => {
      fs.rmdirSync(file);
      fs.renameSync(`${file}.away`, file);
    };
  },
};
const WORDS = { newer: /from a newer version/, unreadable: /cannot be read for now/ };

describe.each(Object.keys(TROUBLES))("a file that is %s", (trouble) => {
  function spoiled(...names) {
    const folder = dataFolder();
    fs.cpSync(fixture(1, "data"), folder.at(), { recursive: true });
    const menders = names.map((name) => TROUBLES[trouble](folder.at(name)));
    const before = Object.entries(folder.files()).filter(([name]) => name.startsWith(names[0].slice(0, 5)));
    const expectUntouched = () => expect(folder.files()).toMatchObject(Object.fromEntries(before));
    return { ...folder, expectUntouched, mend: () => menders.map((mend) => mend()) };
  }

  test.each([
    [["games/3x3.json", "games/3x3.json.copy"]],
    [["games/3x3.json"]],
    [["games/3x3.progress.json", "games/3x3.progress.json.copy"]],
  ])("stays as it is, and so does what is played meanwhile: %j", async (names) => {
    const { open, reports, expectUntouched, mend } = spoiled(...names);
    const first = open();
    first.games.replace(gameOf("L", "B"));
    await first.flush();
    expect(reports).toEqual([expect.stringMatching(WORDS[trouble])]);
    expect(first.disk.saver.problem).toBeUndefined();
    expect(open().games.gameOf(3)).toEqual(gameOf("L", "B"));
    expectUntouched();

    mend();
    const last = open();
    expect(last.games.gameOf(3).history).toEqual(gameOf("F D", "R U").history);
    expect(last.recentGames.read(last.recentGames.all[0])).toEqual(gameOf("L", "B"));
    await last.flush();
  });

  test("among the recent games is never pruned, and a backup knows that it lacks it", async () => {
    const { open, reports, expectUntouched } = spoiled(RECENT, `${RECENT}.copy`);
    const storage = open();
    for (let count = 1; count <= 22; count++)
      storage.games.replace(gameOf("F", Array(count).fill("R").join(" ")));
    await makeBackup(storage);
    await storage.flush();
    expectUntouched();
    expect(storage.disk.namesLeftAlone).toEqual([expect.stringContaining("1798171857011")]);
    storage.recentGames.explain(storage.recentGames.all.find(({ leftAt }) => leftAt === 1798171857011));
    expect(reports).toEqual([expect.stringMatching(WORDS[trouble])]);
  });

  test("is not read as settings, nor changed with them", async () => {
    const { open, reports, expectUntouched, mend } = spoiled("settings.json");
    const { preferences, flush } = open();
    preferences.update({ recentFiles: ["a"] });
    await flush();
    expectUntouched();
    expect(reports).toEqual([expect.stringMatching(WORDS[trouble])]);
    expect(open().preferences.values.recentFiles).toEqual(["a"]);
    mend();
    const last = open();
    expect(last.preferences.values.settings.view).toBe("flat");
    await last.flush();
  });
});

// Windows lets few users make a link.
test.skipIf(process.platform === "win32")(
  "while the folder of recent games cannot be read, play is still saved and games are still kept",
  async () => {
    const { at, open, reports } = dataFolder();
    // A link to itself is unreadable for root too.
    fs.symlinkSync("recent-games", at("recent-games"));
    const first = open();
    first.games.replace(gameOf("L", "B"));
    first.games.replace(gameOf("F", "R"));
    await first.flush();
    expect([reports, first.disk.saver.problem]).toEqual([
      [expect.stringMatching(WORDS.unreadable)],
      undefined,
    ]);

    fs.unlinkSync(at("recent-games"));
    const { games, recentGames } = open();
    expect([games.gameOf(3), recentGames.read(recentGames.all[0])]).toEqual([
      gameOf("F", "R"),
      gameOf("L", "B"),
    ]);
  },
);
