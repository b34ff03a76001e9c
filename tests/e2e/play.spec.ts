import { execFileSync } from "node:child_process";
import { expect, test } from "./app";
import { after, dragSticker, drawnState, expectDrawn, layoutOf, paste, pressMoves, SOLVED } from "./cube";

test("keys turn the cube that is drawn; undo, redo and the move list go back and forth", async ({
  mofang,
}) => {
  const { page, menu, menuItem, state } = mofang;
  expect(await drawnState(page, 3)).toBe(SOLVED.slice(0, 27).padEnd(54, "."));
  expect(await menuItem("edit.undo")).toMatchObject({ enabled: false });

  await pressMoves(page, "R U' M E S x y' z D L B F'");
  for (const key of ["ArrowLeft", "ArrowDown", "w", "r"]) await page.keyboard.press(key);
  const moves = "R U' M E S x y' z D L B F' y x' Rw";
  expect(await state()).toBe(after(moves));
  await expectDrawn(page, after(moves));
  await expect(page.locator(".move-list .move")).toHaveText(moves.split(" "));
  await expect(page.locator(".move-count")).toHaveText("10 moves");

  await page.locator(".move-list .move").nth(1).click();
  await page.keyboard.press("ControlOrMeta+z");
  expect(await state()).toBe(after("R"));
  await menu("edit.redo");
  await menu("edit.redo");
  await expectDrawn(page, after("R U' M"));
  expect(await menuItem("edit.undo")).toMatchObject({ enabled: true });

  await menu("game.reset");
  await page.keyboard.type("ru".repeat(30), { delay: 50 });
  expect(await state()).toBe(after("R U ".repeat(30).trim()));
});

test("a dragged layer follows the pointer, snaps, and goes back on Esc or a cancelled touch", async ({
  mofang: { page, state },
}) => {
  await dragSticker(page, 3, 26, 20);
  await expect.poll(() => drawnState(page, 3)).not.toBe(SOLVED.slice(0, 27).padEnd(54, "."));
  expect(await state()).toBe(SOLVED);
  await page.mouse.up();
  expect(await state()).toBe(after("R"));

  await dragSticker(page, 3, 21, 23);
  await page.mouse.up();
  await dragSticker(page, 3, 18, 24);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expectDrawn(page, after("R E"));

  const { stickerAt } = await layoutOf(page, 3);
  const browser = await page.context().newCDPSession(page);
  for (const ending of ["touchCancel", "touchEnd"]) {
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [stickerAt(20)] });
    for (const index of [19, 18])
      await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [stickerAt(index)] });
    await browser.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
  }
  await expect.poll(state).toBe(after("R E U"));
});

test("the very first turn is heard", async ({ mofang: { page } }) => {
  await page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = function () {
      AudioScheduledSourceNode.prototype.start.call(this);
      document.body.dataset.clicked = "";
    };
  });
  await page.keyboard.press("r");
  await expect(page.locator("body")).toHaveAttribute("data-clicked");
});

test("keys follow the view, which a command resets", async ({ mofang: { page, menu, state } }) => {
  const { box, projection } = await layoutOf(page, 3);
  const start = { x: box.x + box.width - 15, y: box.y + box.height - 30 };
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 0.92 * projection.cubeWidth, start.y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => drawnState(page, 3)).toBe("UUUUUUUUUBBBBBBBBBRRRRRRRRR".padEnd(54, "."));

  await page.keyboard.press("f");
  expect(await state()).toBe(after("R"));
  await expect(page.locator(".move-list .move")).toHaveText(["F"]);

  await menu("view.reset");
  await expectDrawn(page, after("R"));
  const beforeZoom = await drawnState(page, 3);
  await page.mouse.wheel(0, 2000);
  await expect.poll(() => drawnState(page, 3)).not.toBe(beforeZoom);
});

test("looking around leaves the scramble's text as it is", async ({ mofang: { page, menu, copied } }) => {
  await menu("game.scramble");
  const scramble = await copied("edit.copyScramble");
  const { box, projection } = await layoutOf(page, 3);
  const start = { x: box.x + box.width - 15, y: box.y + box.height - 30 };
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 0.92 * projection.cubeWidth, start.y, { steps: 3 });
  await page.mouse.up();
  await expect(page.locator(".move-list .regrip")).toHaveText("(y)");
  await expect(page.locator(".move-list .scramble")).toHaveText(scramble.split(" "));
});

test("the desktop's own keys reach the game once, with Caps Lock too", async ({
  mofang: { page, app, state },
}) => {
  test.skip(process.platform !== "linux" || Boolean(process.env.WAYLAND_DISPLAY), "xdotool needs X11");
  const id = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE(),
  );
  execFileSync("xdotool", ["windowactivate", "--sync", String(id)]);
  execFileSync("xdotool", ["key", "r", "Caps_Lock", "30", "Caps_Lock", "shift+f", "d", "ctrl+z", "F1"]);
  await expect(page.getByRole("heading", { name: "Keys and Notation" })).toBeVisible();
  expect(await state()).toBe(after("R U F'"));
});

test("the clock runs from the first turn, stops while hidden, and a solve is celebrated", async ({
  mofang,
}) => {
  const { page, app } = mofang;
  const savedClock = async () => (await page.evaluate(() => window.mofang.request("loadGame", 3))).elapsedMs;
  await paste(mofang, after("R U"));
  await pressMoves(page, "U'");
  await expect(page.getByRole("timer")).toHaveText(/0:0[1-9]/);

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
  await mofang.state();
  const [hiddenAt, clockWhenHidden] = [Date.now(), await savedClock()];
  await expect.poll(() => Date.now() - hiddenAt).toBeGreaterThan(1200);
  expect(await savedClock()).toBe(clockWhenHidden);
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].show());

  await pressMoves(page, "R'");
  await expect(page.getByRole("status")).toContainText(/Solved!.*Time0:\d\d\.\d\dTurns2/);
});
