import { expect, expectUsable, test } from "./app";
import { paste, presetSettings, pressMoves, SCRAMBLED } from "./cube";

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
    await check("solve.stop", "help.tutor");
    await check("help.find");
    await check("help.keys", "view.pad", "edit.typeMoves");
    await check("game.settings", "view.pad", "edit.typeMoves");
    await paste(mofang, "R U 2'");
    await check("game.patterns");
    for (const place of ["learn", "myCube", "timer"]) await check(`place.${place}`);
  });
}

test("moves are announced, and the settings take the focus and hand it back", async ({
  mofang: { page },
}) => {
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
  await expect(page.getByLabel("Language")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(settings).toBeFocused();
});
