import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, test } from "./app";
import { after, drawnState, expectDrawn, pressMoves, SOLVED } from "./cube";

const bounds = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
const contentOf = (...parts) =>
  fs.existsSync(path.join(...parts)) ? fs.readFileSync(path.join(...parts), "utf8") : "";

for (const ending of ["quit", "kill"]) {
  test(`after a ${ending} the game is back with its history, clock, view and window`, async ({
    launch,
    dataDir,
  }) => {
    const first = await launch();
    await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 650));
    await first.menu("game.scramble");
    const scrambled = await first.state();
    await pressMoves(first.page, "R U F");
    await expect(first.page.getByRole("timer")).toHaveText(/0:0[1-9]/);
    await first.menu("view.flat");
    await first.menu("edit.undo");
    expect(await first.state()).toBe(after("R U", 3, scrambled));
    if (ending === "kill") {
      await expect.poll(() => contentOf(dataDir, "settings.json")).toContain('"flat"');
      const cursor = (await first.copied("edit.copyScramble")).split(" ").length + 2;
      await expect
        .poll(() => contentOf(dataDir, "games", "3x3.progress.json"))
        .toContain(`"cursor":${cursor}`);
    }
    await first[ending]();

    const { page, app, menu, menuItem, state } = await launch();
    await expectDrawn(page, after("R U", 3, scrambled));
    await expect(page.getByRole("timer")).not.toHaveText("0:00");
    expect(await menuItem("view.flat")).toMatchObject({ checked: true });
    expect(await bounds(app)).toMatchObject({ width: 900, height: 650 });
    await menu("edit.redo");
    expect(await state()).toBe(after("R U F", 3, scrambled));
    for (let undo = 0; undo < 5; undo++) await menu("edit.undo");
    expect(await state()).toBe(scrambled);
  });
}

test("games are saved, opened and picked up again, and a bad file changes nothing", async ({
  mofang,
}, testInfo) => {
  const { app, page, menu, state, chooseFile } = mofang;
  const title = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).getTitle());
  // Windows allows no angle brackets in a name.
  const name = "我的 &amp; game.mofang";
  const file = testInfo.outputPath(name);
  await chooseFile(file);
  await menu("game.saveAs");
  await expect(page.locator(".notices")).toContainText(`Saved as “${name}”.`);
  expect(await title()).toBe(`${name} — Mofang`);
  await pressMoves(page, "R U");
  await menu("timed.start");
  await chooseFile(testInfo.outputPath("copy.mofang"));
  await menu("game.save");
  await expect.poll(() => contentOf(testInfo.outputPath("copy.mofang"))).toContain("mofang-game");
  await menu("place.play");
  await chooseFile(testInfo.outputPath("never asked.mofang"));
  await pressMoves(page, "F");
  await menu("game.save");
  await expect.poll(() => contentOf(file)).toContain('"R U F"');

  await pressMoves(page, "D");
  await menu("game.reset");
  expect(await state()).toBe(SOLVED);
  expect(await title()).toBe("Mofang");
  await menu("game.openRecent.1");
  await expect.poll(state).toBe(after("R U F"));
  await menu("game.recent");
  await page.getByRole("button", { name: "Remove from the list" }).first().click();
  await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "3×3 · 4 moves" }).click();
  await expect.poll(state).toBe(after("R U F D"));

  const good = contentOf(file);
  const bad = testInfo.outputPath("bad.mofang");
  await chooseFile(bad);
  for (const [content, cause] of [
    [good.slice(0, 80), "damaged or cut short"],
    ["PK", "not a Mofang saved game"],
    [good.replace(/"version": \d+/, '"version": 99'), "newer version"],
    [Buffer.alloc(33 * 2 ** 20), "too large"],
  ]) {
    fs.writeFileSync(bad, content);
    await menu("game.open");
    await expect(page.getByRole("alert").last()).toContainText(cause);
  }
  await chooseFile(path.join(bad, "inside.mofang"));
  await menu("game.saveAs");
  await expect(page.getByRole("alert").last()).toContainText("could not be saved");
  const illegal = { ...JSON.parse(good), history: [{ by: "player", moves: "R U -1R" }] };
  await page.evaluate(
    (game) => window.mofang.request("saveFile", { game, askWhere: true }).catch(() => {}),
    illegal,
  );
  await expect(page.getByRole("alert").filter({ hasText: "did not work" })).toBeVisible();
  expect(await state()).toBe(after("R U F D"));

  fs.writeFileSync(bad, `\uFEFF${good.replaceAll("\n", "\r\n")}`);
  await chooseFile(bad);
  await menu("game.open");
  await expect.poll(state).toBe(after("R U F"));
});

test("saving never replaces a file unasked", async ({ mofang: { app, page, menu, state } }, testInfo) => {
  const [taken, free] = ["taken", "free"].map((name) => testInfo.outputPath(`${name}.mofang`));
  fs.writeFileSync(taken, "precious");
  await pressMoves(page, "R");
  // The first answer lacks its extension, and a new game begins while the dialog is open.
  await app.evaluate(
    ({ dialog, BrowserWindow }, answers) => {
      dialog.showSaveDialog = async () => {
        if (answers.length === 1)
          await new Promise((resolve) => Object.assign(globalThis, { answer: resolve }));
        else if (answers.length > 0)
          BrowserWindow.fromId(1).webContents.send("mofang:event", "command", "game.reset");
        return { canceled: answers.length === 0, filePath: answers.shift() };
      };
    },
    [taken.replace(".mofang", ""), free],
  );
  await menu("game.saveAs");
  await expect.poll(state).toBe(SOLVED);
  await app.evaluate(() => globalThis.answer());
  await expect.poll(() => contentOf(free)).toContain('"moves": "R"');

  await pressMoves(page, "U");
  await menu("game.save");
  await state();
  await app.close();
  expect([contentOf(taken), contentOf(free)]).toEqual(["precious", expect.stringContaining('"moves": "R"')]);
});

test("damaged files give way to their copies, and the player is told", async ({ launch, dataDir }) => {
  const first = await launch();
  await first.menu("view.net");
  await pressMoves(first.page, "R U");
  await first.state();
  await first.quit();
  fs.writeFileSync(path.join(dataDir, "settings.json"), "");
  fs.writeFileSync(path.join(dataDir, "games", "3x3.progress.json"), "nonsense");

  const { page, menu } = await launch();
  await expect(page.getByRole("alert")).toHaveText([
    /“settings\.json” was damaged/,
    /“3x3\.progress\.json” was damaged/,
  ]);
  await expect.poll(() => drawnState(page, 3)).toBe(after("R U"));
  await menu("view.flat");
  await expect.poll(() => contentOf(dataDir, "settings.json")).toContain('"flat"');
});

test("a crashed worker and a crashed renderer come back with the game", async ({
  mofang: { page, app, menu, state, errors },
}) => {
  await pressMoves(page, "R U");
  await menu("solve.hint");
  await state();
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {
      throw new Error("worker broke");
    };
  });
  await menu("solve.short");
  await menu("playback.end");
  expect(await state()).toBe(SOLVED);

  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("worker broke")));

  await pressMoves(page, "F");
  await state();
  const text = await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once("did-finish-load", resolve));
    webContents.forcefullyCrashRenderer();
    await reloaded;
    return webContents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
      const alert = document.querySelector("[role=alert]");
      if (alert) resolve(alert.textContent);
    }, 20))`);
  });
  expect(text).toContain("is back with your game");
  expect(await state()).toBe(after("F"));
});

test("what format 1 stored opens whole", async ({ launch, dataDir }) => {
  const fixture = (name) => path.join(import.meta.dirname, "../fixtures/format-1", name);
  fs.cpSync(fixture("data"), dataDir, { recursive: true });
  const { page, menu, menuItem, state, chooseFile } = await launch();
  expect(await state()).toBe(after("F D R U"));
  expect(await menuItem("view.flat")).toMatchObject({ checked: true });
  await menu("game.recent");
  await page.getByRole("button", { name: "3×3 · 2 moves" }).click();
  await expect.poll(state).toBe(after("L B'"));

  await chooseFile(fixture("game.mofang"));
  await menu("game.open");
  await expect.poll(state).toBe(after("Rw U 2F' x", 4));
  await expect(page.getByRole("timer")).toHaveText("0:42");

  await chooseFile(fixture("backup.json"));
  await menu("records.restore");
  await expect(page.locator(".notices")).toContainText("Added 1 record. Put 1 game");
  await menu("size.3");
  await menu("records.show");
  await expect(page.locator("[class*=solves_] tbody th")).toHaveText(["31.00+", "12.34"]);
  await expectAccessible(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
