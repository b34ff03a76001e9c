import { isSolved } from "../../src-renderer/core/cube/state";
import { PAINTS, STANDARD_HEXES } from "../../src-renderer/shared/schemes";
import { expect, test } from "./app";
import { after, expectDrawn, layoutOf, paste, SCRAMBLED, SOLVED } from "./cube";

/** The faces in the order that the editor asks for them, as the given colours' keys. */
function keysFor(state, colours) {
  const area = state.length / 6;
  const stickers = [2, 1, 5, 4, 0, 3].map((face) => state.slice(face * area, (face + 1) * area)).join("");
  return stickers.replace(/./g, (letter) => colours["URFDLB".indexOf(letter)]);
}

test("a cube held any way is typed in across a restart, and taught in its own colours", async ({
  launch,
}) => {
  const keys = keysFor(SCRAMBLED, "ybrwgo");
  const first = await launch();
  await first.menu("game.enterColours");
  await expect(first.page.getByText("Face 1 of 6: front")).toBeVisible();
  await first.page.keyboard.type(`${keys.slice(0, 20)}w`);
  await first.page.keyboard.press("ControlOrMeta+z");
  await expect(first.page.getByText("Face 3 of 6: back")).toBeVisible();
  const draft = await first.state();
  await first.quit();

  const { page, state } = await launch();
  expect(await state()).toBe(draft);
  await page.keyboard.type(keys.slice(20, 52));
  await expect(page.getByText("This cube can be solved.")).toBeVisible();
  await page.getByRole("button", { name: "Lesson" }).click();
  const entered = await state();
  await expect(page.locator(".transport .place")).toHaveText(/^0\//);
  await page.keyboard.press("Enter");
  await expect(page.locator(".transport .place")).toHaveText(/^1\//);

  await page.keyboard.press("Home");
  await page.keyboard.press("Escape");
  expect(await state()).toBe(entered);
  await expectDrawn(page, SCRAMBLED, {
    U: PAINTS.yellow,
    R: PAINTS.blue,
    F: PAINTS.red,
    D: PAINTS.white,
    L: PAINTS.green,
    B: PAINTS.orange,
  });
});

test("an impossible cube opens in the editor, where a click mends it", async ({ mofang }) => {
  const { page, menu, state } = mofang;
  const slipped = `${SCRAMBLED.slice(0, 20)}${SCRAMBLED[20] === "U" ? "D" : "U"}${SCRAMBLED.slice(21)}`;
  await paste(mofang, slipped);
  await expect(page.getByText("This cube cannot be solved as entered.")).toBeVisible();
  await expect(page.locator('.suspect[data-sticker="20"]')).toBeVisible();
  expect(await state()).toBe(slipped);
  await page.locator(".repair").first().click();
  expect(await state()).toBe(SCRAMBLED);

  await menu("edit.undo");
  await page.locator(".brush").nth("URFDLB".indexOf(SCRAMBLED[20])).click();
  await menu("view.reset");
  await expectDrawn(page, slipped);
  const { x, y } = (await layoutOf(page, 3)).stickerAt(20);
  await page.mouse.click(x, y);
  await page.getByRole("button", { name: "Short Solution" }).click();
  await menu("playback.end");
  expect(await state()).toBe(SOLVED);

  await paste(mofang, SOLVED.slice(1));
  await expect(page.locator(".card")).toContainText(/Found 53 stickers.*Filled in at the dot/);

  await page.locator(".panel").getByLabel("Size").selectOption("2×2");
  await page.keyboard.type(keysFor(after("R U F' R2", 2), "wrgyob"));
  await page.getByRole("button", { name: "Lesson" }).click();
  await expect(page.locator(".steps > li")).toHaveCount(3);
  await menu("playback.end");
  expect(isSolved(await state())).toBe(true);
});

test("typed and pasted text is played whole, or refused at its place", async ({ mofang }) => {
  const { page, menu, state, copied } = mofang;
  await paste(mofang, "（R U R’ U’）× 2 // twice");
  expect(await state()).toBe(after("R U R' U' R U R' U'"));
  await menu("game.reset");

  await page.keyboard.press("ControlOrMeta+l");
  const box = page.getByRole("textbox");
  await expect(box).toBeFocused();
  await page.keyboard.type("R U 2'");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("column 5");
  expect(await box.evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd))).toBe(
    "2'",
  );
  expect(await state()).toBe(SOLVED);
  await mofang.setClipboard("F");
  await menu("edit.paste");
  await expect(box).toHaveValue("R U F");
  await page.keyboard.press("Enter");
  expect(await copied("edit.copySolution")).toBe("R U F");
  await page.keyboard.press("Escape");

  await paste(mofang, [..."ybrgow"].map((colour) => colour.repeat(9)).join("\r\n"));
  expect(isSolved(await state())).toBe(true);

  await menu("game.patterns");
  await page.getByRole("button", { name: "Checkerboard" }).click();
  await expectDrawn(page, after("M2 E2 S2"), STANDARD_HEXES);
});
