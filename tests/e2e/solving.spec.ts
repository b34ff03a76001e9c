import { isSolved } from "../../src-renderer/core/cube/state";
import { stepsDone } from "../../src-renderer/core/methods/seven/frames";
import { expect, test } from "./app";
import { after, expectDrawn, layoutOf, paste, presetSettings, pressMoves, SCRAMBLED } from "./cube";

const place = (page) => page.locator(".transport .place");
const nextMove = (page) => page.locator(".caption .big-move");

test("the seven steps play, pause, step, jump, scrub, hand over and return", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { firstColour: "green", speed: 4 });
  const mofang = await launch();
  const { page, menu, state } = mofang;
  await paste(mofang, SCRAMBLED);
  await menu("solve.seven");
  await expect(place(page)).toHaveText(/^[1-9]\d?\//);
  await page.keyboard.press("Space");
  await expect(page.locator("[class*=steps_] > li")).toHaveCount(7);

  await page.locator("[class*=steps_] button").nth(3).click();
  const atStepFour = await state();
  expect(stepsDone(atStepFour, "F")).toBeGreaterThanOrEqual(3);
  await expect(page.locator("[class*=steps_] .badge.done").nth(2)).toBeVisible();
  const move = await page.locator(".move-list .ahead").first().textContent();
  await expect(nextMove(page)).toHaveText(move);
  await page.keyboard.press("]");
  expect(await state()).toBe(after(move, 3, atStepFour));
  await page.keyboard.press("[");
  expect(await state()).toBe(atStepFour);

  await page.getByRole("slider").fill("0");
  expect(await state()).toBe(SCRAMBLED);
  await expect(page.locator(".case-card")).toContainText("green");
  await menu("playback.end");
  expect(isSolved(await state())).toBe(true);
  await expectDrawn(page, await state());

  await page.getByRole("slider").fill("9");
  const handedOver = await state();
  await pressMoves(page, "B");
  await expect(place(page)).toHaveCount(0);
  expect(await state()).toBe(after("B", 3, handedOver));
  await menu("solve.return");
  expect(await state()).toBe(SCRAMBLED);

  await menu("solve.stop");
  await page.getByLabel("How to solve").selectOption("seven-short");
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await page.getByRole("slider").fill("20");
  const left = await state();
  const shown = await page.locator(".case-card h3").textContent();
  await mofang.quit();
  const again = await launch();
  expect(await again.state()).toBe(left);
  await expect(again.page.locator(".case-card h3")).toHaveText(shown);
  await again.menu("playback.end");
  expect(isSolved(await again.state())).toBe(true);
});

test("a hint shows a move and then its card, and a wrong move is told beside the right one", async ({
  mofang,
}) => {
  const { page, menu, state } = mofang;
  const start = after("z2 U2 R U2 R' U' R U' R'");
  await paste(mofang, start);
  await menu("solve.hint");
  await expect(nextMove(page)).toHaveText("R");
  await page.getByRole("button", { name: "Card" }).press("Enter");
  await expect(page.locator(".case-card")).toContainText("Exactly one corner has yellow on top.");
  expect(await state()).toBe(start);

  await pressMoves(page, "R U'");
  await expect(page.locator("[class*=mistake_]")).toContainText(
    "but the other way. You turned U'; it should be U.",
  );
  await expect(page.locator("[class*=mistake_]")).toContainText(/A new plan starts at .* moves more/);
  await expect(page.locator(".case-card .chip[aria-current=true]")).toHaveText("U");
  await page.getByRole("button", { name: "Take it back" }).press("Enter");
  await expect(nextMove(page)).toHaveText("U");

  await paste(mofang, after("R U F' D2"));
  await menu("solve.hint");
  await expect(page.getByText("You are only 4 moves from solved.")).toBeVisible();
});

test("the whole cube is turned by dragging it where the tutor asks for that", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { firstColour: "white" });
  const mofang = await launch();
  const { page, menu, state } = mofang;
  const start = after("R' D R y'");
  await paste(mofang, start);
  await menu("solve.guided");
  await expect(nextMove(page)).toHaveText(/^y/);
  const asked = await nextMove(page).textContent();
  const { box, projection } = await layoutOf(page, 3);
  const [edge, direction] = asked === "y'" ? [box.x + 15, 1] : [box.x + box.width - 15, -1];
  await page.mouse.move(edge, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(edge + direction * 0.92 * projection.cubeWidth, box.y + box.height / 2, { steps: 3 });
  await page.mouse.up();
  const turned = after(asked === "y'" ? "y'" : "y", 3, start);
  expect(await state()).toBe(turned);
  await menu("solve.stop");
  await expectDrawn(page, turned);
});
