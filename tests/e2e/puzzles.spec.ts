import { expect, expectUsable, test } from "./app";
import { after, dragSticker, expectDrawn, pressMoves, SOLVED } from "./cube";

test("a puzzle is solved by mouse, and today's cube by its hints and copied", async ({ mofang }) => {
  const { app, page } = mofang;
  const button = (name) => page.getByRole("button", { name }).first();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(800, 600));
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await button("Puzzles").click();
  await expect(page.getByRole("heading", { name: "Solve in 1 turn" })).toBeVisible();
  await expectDrawn(page, after("U'"));
  await dragSticker(page, 3, 20, 18);
  await page.mouse.up();
  await expect(page.locator(".caption").getByRole("img")).toHaveAccessibleName("3 stars");
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Puzzle 2" })).toBeVisible();

  await button("All Puzzles").click();
  await expect(page.getByRole("heading", { name: "The summit" })).toBeAttached();
  await expectUsable(page);

  await mofang.menu("game.daily");
  for (let turn = 0; turn < 3; turn++) {
    await button("Hint").click();
    await button("Show the next turn").click();
    await pressMoves(page, await page.locator(".big-move").innerText());
  }
  await button("Copy result").click();
  await expect
    .poll(mofang.clipboard)
    .toMatch(/2027-03-01\s+Puzzle: ★★★ 3 turns, par 3 \(with help\)\s+1-day streak/);
  await expectUsable(page);
  await page.getByRole("button", { name: "My cube", exact: true }).click();
  await expect(button("Today’s Cube")).toContainText("1-day streak");
  expect(await mofang.state()).toBe(SOLVED);
});
