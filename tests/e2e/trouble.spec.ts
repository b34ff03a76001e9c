// Full disks, signals and crashes.
import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { root } from "../../scripts/lib/checkout.js";
import { isRoot } from "../../scripts/lib/run.js";
import { expect, test } from "./app";
import { after, presetSettings, pressMoves } from "./cube";
import { electronPath, launchMofang } from "./electron";
import { answerWith, questionsAsked } from "./questions";

const contentOf = (...parts) =>
  fs.existsSync(path.join(...parts)) ? fs.readFileSync(path.join(...parts), "utf8") : "";
const closeWindow = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).close());
const notSaved = (page) => page.getByRole("alert").filter({ hasText: "Mofang cannot save" });

test("“not saved” shows while it is true, and quitting in it asks first", async ({
  launch,
  dataDir,
}, testInfo) => {
  presetSettings(dataDir, {}, { window: { x: 9000, y: 9000, width: 850, height: 620, maximised: false } });
  const games = path.join(dataDir, "games");
  fs.writeFileSync(games, "in the way");
  const { page, app, state, chooseFile } = await launch();
  const { x } = await app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).getBounds());
  expect(x, "a lost monitor is forgotten").toBeLessThan(8000);

  await pressMoves(page, "R");
  await expect(notSaved(page)).toBeVisible();
  await answerWith(app, "Cancel", "Save As…");
  await closeWindow(app);
  await expect.poll(() => questionsAsked(app)).toEqual([expect.stringContaining("not saved")]);
  await pressMoves(page, "U");
  expect(await state()).toBe(after("R U"));

  fs.rmSync(games);
  await expect.poll(() => contentOf(games, "3x3.progress.json")).toContain('"cursor":2');
  await expect(notSaved(page)).toBeHidden();

  fs.mkdirSync(path.join(games, "3x3.progress.json.writing"));
  await pressMoves(page, "F");
  await state();
  await chooseFile(testInfo.outputPath("rescued v1.2"));
  await Promise.all([once(app.process(), "exit"), closeWindow(app)]);
  expect(contentOf(testInfo.outputPath("rescued v1.2.mofang"))).toContain('"R U F"');
});

test("a folder that takes nothing, not even a lock, still has one window", async ({ dataDir }) => {
  test.skip(process.platform !== "linux", "It needs Linux's limit on the length of a path");
  // Not even root can write to a folder whose path leaves no room for a file's name.
  let folder = dataDir;
  while (folder.length < 4090) folder = path.join(folder, "x".repeat(Math.min(200, 4091 - folder.length)));
  fs.mkdirSync(folder, { recursive: true });
  const env = {
    XDG_CONFIG_HOME: dataDir,
    XDG_RUNTIME_DIR: fs.mkdtempSync(path.join(os.tmpdir(), "mofang-")),
  };
  const { app, page, state, quit } = await launchMofang(folder, { env });
  await answerWith(app, "Quit Without Saving");
  try {
    await pressMoves(page, "R");
    await expect(notSaved(page)).toBeVisible();
    const file = path.join(root, "tests/fixtures/format-1/game.mofang");
    const args = [root, ...(isRoot ? ["--no-sandbox"] : []), `--user-data-dir=${folder}`, file];
    await promisify(execFile)(await electronPath(), args, {
      env: { ...process.env, ...env },
      timeout: 30_000,
    });
    await expect.poll(state).toBe(after("Rw U 2F' x", 4));
  } finally {
    await quit();
    fs.rmSync(env.XDG_RUNTIME_DIR, { recursive: true });
  }
});

for (const ending of ["SIGTERM", "SIGINT", "session-end"]) {
  test(`${ending} after a change of settings still saves`, async ({
    mofang: { app, page, menu, state },
    dataDir,
  }) => {
    test.skip(process.platform === "win32" && ending !== "session-end", "Windows has no such signals");
    await menu("view.flat");
    await expect.poll(() => contentOf(dataDir, "settings.json")).toContain('"flat"');
    // Only a last save can write what the disk refuses until the very end.
    const games = path.join(dataDir, "games");
    fs.writeFileSync(games, "in the way");
    await pressMoves(page, "R");
    await state();
    await expect(notSaved(page)).toBeVisible();
    const exited = once(app.process(), "exit");
    fs.rmSync(games);
    if (ending.startsWith("SIG")) app.process().kill(ending);
    else await app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).emit("session-end"));
    expect(await exited).toEqual([0, null]);
    expect(contentOf(games, "3x3.json")).toContain('"moves":"R"');
  });
}

/** Crashes a window's page, waits for the next, and gives that one's text once it holds `awaited`. */
const crash = (app, id, awaited) =>
  app.evaluate(
    async ({ BrowserWindow }, [id, awaited]) => {
      const { webContents } = BrowserWindow.fromId(id);
      const reloaded = new Promise((resolve) => webContents.once("did-finish-load", resolve));
      webContents.forcefullyCrashRenderer();
      await reloaded;
      return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      if (document.body.textContent.includes(${JSON.stringify(awaited)})) resolve(document.body.textContent);
    }, 20))`);
    },
    [id, awaited],
  );

test("a crash in a timed solve, in the maze and once too often are each explained", async ({
  mofang: { app, page, menu },
}) => {
  await Promise.all([app.waitForEvent("window").then((maze) => maze.waitForLoadState()), menu("maze.new")]);
  expect(await crash(app, 2, "stopped unexpectedly")).toContain("The maze window stopped");

  await answerWith(app, "Close");
  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.fromId(2);
    webContents.reload = () => undefined;
    for (let count = 0; count < 5; count++) webContents.emit("render-process-gone", {}, { reason: "oom" });
  });
  await expect.poll(() => questionsAsked(app)).toEqual([expect.stringMatching(/keeps stopping.*\(oom\)/)]);

  await page.evaluate(() => window.mofang.request("setTiming", true));
  expect(await crash(app, 1, "timed solve was interrupted")).toContain("was not recorded");
});
