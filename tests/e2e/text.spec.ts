import { expect, expectUsable, test } from "./app";
import { after, expectDrawn, paste, presetSettings, SOLVED } from "./cube";

test("a reconstruction is watched line by line, and edited with the cube following", async ({
  launch,
  dataDir,
}) => {
  presetSettings(
    dataDir,
    { view: "flat" },
    { window: { x: 0, y: 40, width: 800, height: 600, maximised: false } },
  );
  const mofang = await launch();
  const { page, menu, state } = mofang;
  await paste(mofang, "R U F\n\nF' // <b>cross</b>\nU' R' // the rest");
  await page.getByRole("button", { name: /the rest/ }).click();
  expect(await state()).toBe(after("R U"));
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("[class*=reconstruction_] [aria-current=step] b")).toHaveText("<b>cross</b>");
  await expectUsable(page);

  await page.getByRole("button", { name: "Edit" }).click();
  await page.keyboard.press(process.platform === "darwin" ? "Meta+ArrowDown" : "Control+End");
  expect(await state()).toBe(SOLVED);
  await page.keyboard.type("\nD2 Q");
  await expect(page.locator("[class*=reconstructionEditor_] .bad")).toContainText("Line 3, column 4");
  expect(await state()).toBe(after("D2"));
  await expectUsable(page);
  await page.keyboard.press("Backspace");
  await page.getByRole("textbox", { name: "Set-up" }).fill("");
  await page.keyboard.type("L B");
  expect(await state()).toBe(after("L B"));
  await expect(page.locator(".notices")).not.toContainText("history");

  await menu("size.5");
  await menu("game.patterns");
  await page.getByRole("button", { name: "Checkerboard" }).click();
  await page.keyboard.press("End");
  await expectDrawn(page, after("2R2 2L2 2U2 2D2 2F2 2B2", 5));
});
