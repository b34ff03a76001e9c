import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "./app";
import { after, dragSticker, expectDrawn, layoutOf, presetSettings, SOLVED } from "./cube";
import { ready } from "./electron";

/** Spreads two fingers from 100 pixels apart to `width`, round the middle of an element. */
async function pinch(page, element, width) {
  const box = await element.boundingBox();
  const session = await page.context().newCDPSession(page);
  const fingers = (apart) =>
    [-1, 1].map((side, id) => ({ id, x: box.x + (box.width + side * apart) / 2, y: box.y + box.height / 2 }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(100) });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(width) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("Shift drags a wide block, and a drag ends with its cube", async ({ mofang }) => {
  const { page, menu, state } = mofang;
  await menu("size.7");
  await expectDrawn(page, after("", 7));
  const frontMiddle = 2 * 49 + 24;
  await page.keyboard.down("Shift");
  await dragSticker(page, 7, frontMiddle + 1, frontMiddle + 1 - 7);
  await page.mouse.up();
  await page.keyboard.up("Shift");
  expect(await state()).toBe(after("3Rw", 7));

  await dragSticker(page, 7, frontMiddle + 3, frontMiddle + 3);
  await menu("size.3");
  await expectDrawn(page, SOLVED);
  await page.mouse.move(300, 100, { steps: 3 });
  await page.mouse.up();
  expect(await state()).toBe(SOLVED);
});

test("a press that comes before the stage's first frame finds its sticker", async ({ mofang }) => {
  const { page, menu, state } = mofang;
  const { stickerAt } = await layoutOf(page, 3);
  await menu("place.myCube");
  await expect(page.locator(".stage")).toHaveCount(0);
  const pointerAt = (index) => ({ pointerId: 1, clientX: stickerAt(index).x, clientY: stickerAt(index).y });
  await page.evaluate(
    (press) =>
      new MutationObserver((_, observer) => {
        const stage = document.querySelector(".canvases");
        stage?.dispatchEvent(new PointerEvent("pointerdown", press));
        if (stage) observer.disconnect();
      }).observe(document.body, { childList: true, subtree: true }),
    pointerAt(26),
  );
  await menu("place.play");
  await expect(page.locator("main[data-place=play]")).toHaveAttribute("aria-busy", "false");
  for (const type of ["pointermove", "pointerup"]) await page.dispatchEvent(".canvases", type, pointerAt(20));
  await expect.poll(state).toBe(after("R"));
});

test("a pinch follows the fingers, in the cube and in the maze", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { camera: { zoom: 0.6 } });
  const { app, page, menu, state } = await launch();
  await pinch(page, page.locator(".stage"), 200);
  const stored = () => JSON.parse(readFileSync(path.join(dataDir, "settings.json"), "utf8")).settings;
  await expect.poll(() => stored().camera.zoom).toBeCloseTo(1.2);
  expect(await state()).toBe(SOLVED);

  const [maze] = await Promise.all([app.waitForEvent("window"), menu("maze.new")]);
  await ready(maze);
  const zoom = async () => Number.parseInt(await maze.locator(".zoom .figure").innerText(), 10);
  await expect(maze.locator("canvas")).toHaveAttribute("aria-label", /walk/i);
  const fitted = await zoom();
  await pinch(maze, maze.locator("canvas"), 200);
  await expect.poll(async () => (await zoom()) / fitted).toBeCloseTo(2, 1);
});

test("the flat view takes over from a shader that fails to link", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { view: "net" });
  const { page, menu } = await launch();
  await page.evaluate(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source} broken`);
    };
  });
  await menu("view.3d");
  await expect(page.locator(".stage")).toHaveAttribute("data-view", "flat");
  await expectDrawn(page, SOLVED);
});
