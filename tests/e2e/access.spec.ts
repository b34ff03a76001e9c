import { expect, expectAccessible, test } from "./app";
import { paste, presetSettings, pressMoves, SCRAMBLED, SOLVED } from "./cube";

async function expectUsable(page) {
  await expectAccessible(page);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll("body, .toolbar, .bottom-bar, .panel-head, .panel-body, .caption")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className),
  );
  expect(overflowing).toEqual([]);
}

for (const [theme, language] of [
  ["light", "en"],
  ["dark", "zh-CN"],
]) {
  test(`every screen passes axe and fits the smallest window: ${theme}, ${language}`, async ({
    launch,
    dataDir,
  }) => {
    presetSettings(
      dataDir,
      { theme, language, view: "flat", scheme: "custom" },
      { window: { x: 0, y: 40, width: 800, height: 600, maximised: false } },
    );
    const mofang = await launch();
    const { page, menu, state } = mofang;
    const check = async (...commands) => {
      for (const command of commands) await menu(command);
      await state();
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
      });
      await expectUsable(page);
    };
    await page.emulateMedia({ reducedMotion: "reduce" });
    await check();
    await paste(mofang, SCRAMBLED);
    await check("solve.hint", "solve.hint");
    await check("solve.seven", "playback.start", "playback.forward");
    await check("solve.short", "playback.start");
    await menu("solve.guided");
    await state();
    await pressMoves(page, "S");
    await check();
    await check("solve.stop", "help.method");
    await check("help.keys", "view.pad", "edit.typeMoves");
    await check("game.settings", "view.pad", "edit.typeMoves");
    await paste(mofang, "R U 2'");
    await check("game.patterns");
    await check("timed.start", "timed.giveUp", "timed.start");
    await check("game.enterColours");
    await paste(mofang, `R${SOLVED.slice(1)}`);
    await check();
  });
}

test("moves are announced, and Tab reaches the panels", async ({ mofang: { page } }) => {
  await pressMoves(page, "R");
  await expect(page.locator(".announcer")).toHaveText("Turn the right layer up");
  const settings = page.getByRole("button", { name: "Settings" });
  for (
    let tabs = 0;
    tabs < 40 && !(await settings.evaluate((button) => button === document.activeElement));
    tabs++
  )
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});
