import { isSolved } from "../../src-renderer/core/cube/state";
import { STANDARD_HEXES } from "../../src-renderer/shared/colours/schemes";
import { expect, expectUsable, test } from "./app";
import { after, expectDrawn, paste, presetSettings, SCRAMBLED, SOLVED } from "./cube";

/** The faces in the order that the editor asks for them, as the given colours' keys. */
function keysFor(state, colours, faces = [2, 1, 5, 4, 0, 3]) {
  const area = state.length / 6;
  const stickers = faces.map((face) => state.slice(face * area, (face + 1) * area)).join("");
  return stickers.replace(/./g, (letter) => colours["URFDLB".indexOf(letter)]);
}

test("a cube held any way is typed in, followed in its own colours, and solved after a slip", async ({
  launch,
  dataDir,
}) => {
  presetSettings(
    dataDir,
    { view: "flat" },
    { window: { x: 0, y: 40, width: 800, height: 600, maximised: false } },
  );
  const { page, menu, state, copied } = await launch();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await menu("place.myCube");
  await page.getByRole("button", { name: "Paint or type" }).click();
  await expect(page.getByText("Face 1 of 6: front")).toBeVisible();
  await expect(page.getByLabel("Size")).toHaveValue("3");
  await page.keyboard.type(keysFor(SCRAMBLED, "ybrwgo"));
  await expect(page.getByText("This cube can be solved.")).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: "Learn the method" }).click();
  await expect(page.getByText("The red centre faces you, with yellow on top.")).toBeVisible();
  await expectUsable(page);

  const moves = (await copied("edit.copySolution")).split(" ");
  await page.keyboard.press("Space");
  for (let count = 0; count < 4; count++) await page.keyboard.press(count % 2 ? "Space" : "ArrowRight");
  await page.locator(".stage").click();
  await page.locator("[class*=instruction_] [class*=words_]").click();
  await expect(page.locator("[class*=count_]")).toContainText("Move 7 of");
  await expect(page.locator("[class*=instruction_] [class*=name_]")).toHaveText(moves[6]);
  await expectUsable(page);

  const real = after([...moves.slice(0, 2), "B", ...moves.slice(2, 6)].join(" "), 3, SCRAMBLED);
  await page.getByRole("button", { name: "Mine looks different" }).click();
  await expect(page.locator("[class*=faceGrid_]")).toBeVisible();
  await page.keyboard.type(keysFor(real, "ybrwgo", [2, 0]));
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 2 })).toContainText(/stray turn/);
  await expect(page.getByText("Does your cube look like this?")).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: "Yes, carry on" }).click();
  await expect(page.getByText("Hold your cube like this")).toBeVisible();
  expect(isSolved(after(await copied("edit.copySolution"), 3, real))).toBe(true);
  await menu("playback.end");
  const solved = await state();
  expect(isSolved(solved)).toBe(true);
  await expectDrawn(page, solved, STANDARD_HEXES);
});

test("when no slip explains the cube, the editor has only what is known, and is painted with the mouse", async ({
  mofang,
}) => {
  const { page, menu, state } = mofang;
  const slipped = `${SCRAMBLED.slice(0, 20)}${SCRAMBLED[20] === "U" ? "D" : "U"}${SCRAMBLED.slice(21)}`;
  await paste(mofang, slipped);
  await expect(page.locator('[class*=suspect_][data-sticker="20"]')).toBeVisible();
  await expect(page.locator("[class*=repair_]").first()).toContainText("green centre");
  await expectUsable(page);
  await page.getByRole("button", { name: "Make this repair" }).click();
  expect(await state()).toBe(SCRAMBLED);
  await page.getByRole("button", { name: "Quickest" }).click();
  await expect(page.getByText("Hold your cube like this")).toBeVisible();

  await menu("myCube.different");
  await expect(page.locator("[class*=faceGrid_]")).toBeVisible();
  await page.keyboard.type("wrwrwrwrwbybybybyb\n");
  await expect(page.getByText("One or two slips do not explain it.")).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: "Paint all its faces" }).click();
  await page.keyboard.press("PageUp");
  await page.locator("[class*=brush_]").nth(2).click();
  await page.locator('[data-sticker="18"]').hover();
  await page.mouse.down();
  for (const sticker of [19, 20]) await page.locator(`[data-sticker="${sticker}"]`).hover();
  await page.mouse.up();
  expect(await state()).toMatch(/^BDBDBDBDB\?{4}.\?{4}FFFRURURU(\?{4}.\?{4}){3}$/);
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
