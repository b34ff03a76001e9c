import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { openStorage } from "../../../src-main/storage/storage";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { solvedState } from "../../../src-renderer/core/cube/state";
import { newGame, play } from "../../../src-renderer/core/game/game";
import { fromSaved, progressSince, toSaved } from "../../../src-renderer/shared/formats/saved-game";

let [folder, reports] = ["", []];
const at = (...parts) => path.join(folder, ...parts);
const report = (message) => reports.push(message.en);

beforeEach(() => {
  [folder, reports] = [fs.mkdtempSync(path.join(os.tmpdir(), "mofang-")), []];
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const DAMAGE = {
  truncated: (file) => fs.truncateSync(file, Math.floor(fs.statSync(file).size / 2) + 3),
  emptied: (file) => fs.truncateSync(file),
  "filled with nonsense": (file) => fs.writeFileSync(file, Buffer.alloc(500, "\u0000\u00ff{nonsense")),
};
const eachDamageTo = (files) => files.flatMap((file) => Object.keys(DAMAGE).map((damage) => [file, damage]));

function expectKeptAndReported(file, damagedBytes) {
  const kept = fs
    .readdirSync(path.dirname(file))
    .find((name) => name.startsWith(`${path.basename(file)}.damaged-`));
  expect(fs.readFileSync(path.join(path.dirname(file), kept))).toEqual(damagedBytes);
  expect(reports).toEqual([expect.stringContaining(kept)]);
}

describe("games", () => {
  const open = () => openStorage(folder, report);
  const scrambled = newGame(solvedState(3), algorithm("R U F"));
  const played = play(scrambled, algorithm("L D"));
  const store = async () => {
    const storage = open();
    storage.games.replace(toSaved(scrambled, 0));
    storage.games.storeProgress(3, progressSince(scrambled.history, played, 0));
    await storage.flush();
    return storage;
  };
  const storedPosition = () => fromSaved(open().games.gameOf(3)).position;

  test.each(eachDamageTo(["3x3.json", "3x3.json.copy", "3x3.progress.json", "3x3.progress.json.copy"]))(
    "%s %s loses nothing",
    async (name, damage) => {
      await store();
      DAMAGE[damage](at("games", name));
      const damaged = fs.readFileSync(at("games", name));
      expect(storedPosition()).toBe(played.position);
      expect(storedPosition()).toBe(played.position);
      expectKeptAndReported(at("games", name), damaged);
    },
  );

  test("a file damaged with its copy is told of once", async () => {
    await store();
    for (const name of ["3x3.json", "3x3.json.copy"]) fs.writeFileSync(at("games", name), "{");
    expect(open().games.gameOf(3)).toBeUndefined();
    expect(reports).toEqual([expect.stringContaining("“3x3.json” cannot be used")]);
  });

  test("the progress of an earlier game is not applied to the next", async () => {
    const { games, flush } = await store();
    games.replace(toSaved(newGame(solvedState(3)), 0));
    await flush();
    expect(storedPosition()).toBe(solvedState(3));
  });

  test("the games left behind are all kept, and an untouched cube is no game", async () => {
    const { games, flush } = open();
    for (let count = 1; count <= 25; count++) {
      games.replace(toSaved(play(scrambled, Array(count).fill(algorithm("R")[0])), 0));
      games.replace(toSaved(newGame(solvedState(3)), 0));
    }
    await flush();
    const { recentGames: recent } = open();
    expect(recent.all.map((left) => fromSaved(recent.read(left)).cursor - scrambled.cursor)).toEqual(
      [...Array(25).keys()].map((age) => 25 - age),
    );
  });

  test("one size's stuck file does not hold up another's", async () => {
    fs.mkdirSync(at("games", "2x2.json.writing"), { recursive: true });
    const { games, flush } = open();
    games.replace(toSaved(newGame(solvedState(2)), 0));
    games.replace(toSaved(played, 0));
    await flush();
    expect(storedPosition()).toBe(played.position);
  });

  test("a failed write is reported once, and made good when the disk is back", async () => {
    fs.writeFileSync(at("games"), "in the way");
    const { flush, disk } = await store();
    await flush();
    expect(disk.saver.problem.en).toBe("a file is in the place of its folder");
    fs.rmSync(at("games"));
    await flush();
    expect(storedPosition()).toBe(played.position);
  });
});

test.skipIf(process.platform === "win32")(
  "a disk that takes only part of a write leaves the old file whole",
  () => {
    fs.writeFileSync(at("game"), "old");
    const script = `import("./src-main/files/atomic-write.ts").then((module) => module.writeAtomically(process.argv[1], "x".repeat(3e6))).catch(({ code }) => console.log(code))`;
    const limited = [
      "-c",
      'ulimit -f 2000; exec "$@"',
      "sh",
      process.execPath,
      "--import=tsx",
      "-e",
      script,
      at("game"),
    ];
    expect(execFileSync("sh", limited, { encoding: "utf8" })).toBe("EFBIG\n");
    expect([fs.readdirSync(folder), fs.readFileSync(at("game"), "utf8")]).toEqual([["game"], "old"]);
  },
);
