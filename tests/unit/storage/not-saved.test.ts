import fs from "node:fs";
import { expect, test } from "vitest";
import { dataFolder, gameOf } from "./folder";

test("“not saved” lasts until the last refused write is made, with no further change", async () => {
  const { open, at } = dataFolder();
  const { games, preferences, disk, flush } = open();
  const states = [];
  disk.saver.onChange = (problem) => states.push(problem !== undefined);
  fs.writeFileSync(at("games"), "in the way");
  fs.mkdirSync(at("settings.json.writing"));
  games.replace(gameOf("R", "U"));
  preferences.update({ recentFiles: ["a"] });
  await flush();
  fs.rmSync(at("games"));
  await flush();
  expect(states).not.toContain(false);
  expect(open().games.gameOf(3)).toEqual(gameOf("R", "U"));

  fs.rmdirSync(at("settings.json.writing"));
  await expect.poll(() => states.at(-1)).toBe(false);
  expect(open().preferences.values.recentFiles).toEqual(["a"]);
});

test.each([
  { history: [{ by: "player", moves: "-1R" }] },
  { history: [{ by: "scramble", moves: "R" }] },
  { keep: 3 },
  { keep: 0 },
  { cursor: 4 },
  { help: { method: "short", from: 9 } },
])("progress that could not be read back is refused: %j", async (change) => {
  const { open } = dataFolder();
  const { games, flush } = open();
  const progress = {
    keep: 2,
    cursor: 3,
    elapsedMs: 0,
    assisted: false,
    history: [{ by: "player", moves: "F" }],
  };
  games.replace(gameOf("R", "U"));
  games.storeProgress(3, progress);
  expect(() => games.storeProgress(3, { ...progress, ...change })).toThrow();
  await flush();
  expect(
    open()
      .games.gameOf(3)
      .history.map(({ moves }) => moves),
  ).toEqual(["R", "U F"]);
});

test("a timed solve that was cut short is known at the next launch, once", async () => {
  const { open } = dataFolder();
  const launch = async (isTiming) => {
    const { timingMark, flush } = open();
    const wasTiming = timingMark.set(isTiming);
    await flush();
    return wasTiming;
  };
  expect([await launch(true), await launch(false), await launch(false)]).toEqual([false, true, false]);
});
