import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./app";
import { layoutOf, presetSettings, pressMoves } from "./cube";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function expectTidy(page) {
  await expectAccessible(page);
  const spills = await page.evaluate(() =>
    [...document.querySelectorAll("body, .screen, .panel-body, .toolbar")].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
  expect(spills).toBe(false);
}

test("a new learner acts at once, learns a case by the keys, and finds it ticked after a restart", async ({
  launch,
}) => {
  const mofang = await launch();
  const { app, page, menu, state } = mofang;
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).setSize(800, 600));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await menu("place.learn");
  await expect(button(page, "Start with Layers")).toBeVisible();
  await expectTidy(page);
  await button(page, "Start with Layers").click();
  await expect(page.getByText("Click a centre.")).toBeVisible();
  const { box, projection } = await layoutOf(page, 3);
  const click = ({ x, y }) => page.mouse.click(box.x + x, box.y + y);
  await click(projection.project({ face: "F", point: [0, 1, 1.5] }));
  await expect(page.getByText("That is the white-green edge.")).toBeVisible();
  await click(projection.project({ face: "F", point: [0, 0, 1.5] }));
  await expect(page.getByText("Click an edge.")).toBeVisible();
  await expect(page.getByText("Centres never trade places.")).toBeVisible();
  await expectTidy(page);

  await button(page, "All lessons").click();
  await expectTidy(page);
  await page.getByRole("button", { name: "Turn a petal down" }).press("Enter");
  const next = page.locator(".caption .big-move");
  await expect(next).toBeVisible();
  await expectTidy(page);
  while ((await next.count()) > 0) {
    await pressMoves(page, await next.textContent());
    await state();
  }
  await expect(button(page, "Next")).toBeFocused();
  await button(page, "All lessons").click();
  await page.locator('[data-lesson="layers/3/middle"]').click();
  await page.getByRole("button", { name: "Send it left" }).click();
  await expect(page.locator(".case-card")).toContainText("matches the left centre");
  await expectTidy(page);
  await button(page, "All lessons").click();
  await state();
  await mofang.quit();

  const again = await launch();
  await expect(again.page.getByText(/^1 of \d+ lessons done/)).toBeVisible();
  await expect(button(again.page, "Continue")).toBeVisible();
});

test("an algorithm whose moves have no name is learnt by heart", async ({ mofang }) => {
  const { page, menu } = mofang;
  await menu("place.learn");
  await button(page, "Get faster").click();
  await menu("course.paths");
  await page.locator('[data-lesson="cfop/3/EO Line"]').click();
  await button(page, "Skip").click();
  await expect(page.getByText("Learn it by heart.")).toBeVisible();
  await pressMoves(page, "F R U R' U' F'");
  await expect(page.locator(".algorithm-box .chip")).toHaveText([..."??????"]);
});

test("the cheat sheet is saved as two pages", async ({ launch, dataDir }, testInfo) => {
  presetSettings(dataDir, { theme: "dark" });
  const { page, menu, chooseFile } = await launch();
  const file = testInfo.outputPath("sheet.pdf");
  await menu("course.sheet");
  await expect(page.locator("[class*=cheatSheet_] section")).toHaveCount(7);
  await expectTidy(page);
  await chooseFile(file);
  await button(page, "Save as PDF…").click();
  await expect(page.locator(".notices")).toContainText("sheet.pdf");
  expect(readFileSync(file, "latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  await button(page, "Layers").click();
  await expect(page.getByRole("heading", { name: "How to solve the 3×3 Layers" })).toBeVisible();
});
