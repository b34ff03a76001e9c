import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { root } from "../../scripts/lib/checkout.js";
import { isRoot } from "../../scripts/lib/run.js";
import { algorithm } from "../../src-renderer/core/cube/notation";
import { newGame } from "../../src-renderer/core/game/game";
import { SAVED_GAME, toSaved } from "../../src-renderer/shared/formats/saved-game";
import { serialise } from "../../src-renderer/shared/formats/stored-format";
import { expect, test } from "./app";
import { SOLVED } from "./cube";
import { electronPath } from "./electron";

const run = promisify(execFile);

/** Writes a game of one move, and gives its file and the state that it opens in. */
function savedGame(name, move) {
  const file = test.info().outputPath(name);
  const game = newGame(SOLVED, algorithm(move, 3));
  writeFileSync(file, serialise(SAVED_GAME, toSaved(game, 0)));
  return { file, state: game.position };
}

test("a file named at launch opens, and later launches hand theirs to the same window", async ({
  launch,
  dataDir,
}) => {
  const first = savedGame("first.mofang", "R");
  const { app, state } = await launch({ args: [first.file] });
  await expect.poll(state).toBe(first.state);

  const electron = [await electronPath(), root, ...(isRoot ? ["--no-sandbox"] : [])];
  const commandLine = [process.execPath, path.join(root, "out/cli/mofang.js")];
  const npmStart = [process.execPath, process.env.npm_execpath, "--prefix", root, "start", "--"];
  const launches = [
    ["a relative path", electron, "U", path.basename],
    ["a URL", electron, "F", (file) => pathToFileURL(file).href],
    ["mofang FILE", commandLine, "D", path.basename],
    ["npm start -- FILE", npmStart, "L", path.basename],
  ];
  for (const [title, [program, ...args], move, nameOf] of launches) {
    await test.step(title, async () => {
      const game = savedGame(`我的 魔方 ${move}.mofang`, move);
      await run(program, [...args, `--user-data-dir=${dataDir}`, nameOf(game.file)], {
        cwd: path.dirname(game.file),
        timeout: 30_000,
      });
      await expect.poll(state).toBe(game.state);
    });
  }
  expect(app.windows()).toHaveLength(1);
});

test("a saved game dropped on the window opens, and another file is refused by name", async ({ launch }) => {
  // Chromium spells a dropped file's name by the locale, so it has to be one that is installed.
  const { page, state } = await launch({ env: { LANG: "C.UTF-8" } });
  const devTools = await page.context().newCDPSession(page);
  const drop = async (file) => {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  };

  const game = savedGame("拖放 game.mofang", "B");
  await drop(game.file);
  await expect.poll(state).toBe(game.state);

  const notes = test.info().outputPath("notes.txt");
  writeFileSync(notes, "Not a game");
  await drop(notes);
  await expect(page.getByText("notes.txt")).toBeVisible();
  expect(await state()).toBe(game.state);
});
