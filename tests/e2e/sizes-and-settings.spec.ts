import { solvedState } from "../../src-renderer/core/cube/state";
import { STANDARD_HEXES, schemeFor } from "../../src-renderer/shared/colours/schemes";
import { expect, test } from "./app";
import { after, dragSticker, expectDrawn, paste, pressMoves } from "./cube";

test("a big cube is drawn as keys and pasted moves leave it", async ({ mofang }) => {
  const { page, state } = mofang;
  await page.getByLabel("Size").selectOption("7×7");
  expect(await state()).toBe(solvedState(7));
  await page.keyboard.type("3wr2u");
  await paste(mofang, "2-3Fw'");
  await expectDrawn(page, after("3Rw 2U 2-3Fw'", 7));
});

test("without WebGL the game says so, and is played flat", async ({ launch }) => {
  const { page, menu, menuItem, state } = await launch({ args: ["--disable-3d-apis"] });
  await expect(page.getByRole("alert")).toContainText("WebGL 2");
  await expect.poll(() => menuItem("view.flat")).toMatchObject({ checked: true });
  await page.keyboard.press("Escape");
  await menu("size.5");
  await state();
  await dragSticker(page, 5, 73, 53);
  await page.mouse.up();
  await expectDrawn(page, after("2R", 5));
  await menu("view.net");
  await expectDrawn(page, after("2R", 5));
  await dragSticker(page, 5, 130, 134);
  await page.mouse.up();
  await expectDrawn(page, after("2R 2U'", 5));
});

test("a lost WebGL context gives way to the flat view until it is back", async ({ mofang: { page } }) => {
  const loser = await page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await expect(page.getByRole("alert")).toContainText("flat view");
  await pressMoves(page, "R");
  await expectDrawn(page, after("R"));
  await loser.evaluate((extension) => extension.restoreContext());
  await expect(page.locator(".stage")).toHaveAttribute("data-view", "3d");
  await expectDrawn(page, after("R"));
});

test("colours, move names, keys and language apply at once and last", async ({ launch }) => {
  const first = await launch();
  const { page } = first;
  await first.menu("game.settings");
  await page.getByLabel("Colours").selectOption("The original game");
  await page.getByLabel("Move names").selectOption("original");
  await page.getByLabel("Move Pad").check();
  await page.getByLabel("Layout").selectOption("Speedcubing");
  await page.keyboard.type("ij");
  await page.getByRole("button", { name: /^XCU:/ }).click();
  await paste(first, "UR MU");
  await expect(page.locator(".move-list .move")).toHaveText(["RU", "UL", "RU", "LU", "UR", "MU"]);

  await page.getByText("Turns", { exact: true }).click();
  await page.getByRole("button", { name: "Add a key for FC" }).click();
  await page.keyboard.press("k");
  await expect(page.locator("[class*=conflict_]")).toHaveText([
    /K is also set for FC/,
    /K is also set for RD/,
  ]);
  await page.getByRole("button", { name: "Remove K from RD" }).click();
  await expect(page.locator("[class*=conflict_]")).toHaveCount(0);
  await page.getByLabel("Language").selectOption("繁體中文");
  await expect.poll(() => first.menuItem("game.scramble")).toMatchObject({ label: "打亂" });
  await first.quit();

  const again = await launch();
  await again.page.keyboard.press("k");
  await expectDrawn(again.page, after("R U R L' U' M' F"), schemeFor("original", STANDARD_HEXES).hexes);
});

test("the language follows the system", async ({ launch }) => {
  test.skip(process.platform !== "linux", "Only Linux takes its language from the environment");
  const { page, menuItem } = await launch({ env: { LANGUAGE: "zh_CN", LANG: "zh_CN.UTF-8" } });
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  expect(await menuItem("edit.undo")).toMatchObject({ label: "撤销" });
});

test("a click on the move pad behind a change of place turns the cube that is then on show", async ({
  mofang: { page, menu, state },
}) => {
  for (const command of ["view.pad", "timed.start"]) await menu(command);
  const timed = await state();
  await menu("size.7");
  await state();
  await page.locator(".move-pad").evaluate((pad) => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F8", code: "F8", bubbles: true }));
    pad.querySelector("[aria-label^='M:']").click();
  });
  expect(await state()).toBe(after("M", 3, timed));
});
