import { isSolved } from "../../src-renderer/core/cube/state";
import { stepsDone } from "../../src-renderer/core/solver/seven-step/progress";
import { expect, test } from "./app";
import { after, expectDrawn, layoutOf, paste, presetSettings, pressMoves, SCRAMBLED, SOLVED } from "./cube";

const place = (page) => page.locator(".transport .place");
const nextMove = (page) => page.locator(".caption .big-move");

test("the seven steps play, pause, step, jump, scrub, hand over and return", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { firstColour: "green", speed: 4 });
  const mofang = await launch();
  const { page, menu, state } = mofang;
  await paste(mofang, SCRAMBLED);
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await expect(place(page)).toHaveText(/^[3-9]\//);
  await page.keyboard.press("Space");
  await expect(page.locator(".steps > li")).toHaveCount(7);

  await page.locator(".steps .step").nth(3).click();
  const atStepFour = await state();
  expect(stepsDone(atStepFour, "F")).toBeGreaterThanOrEqual(3);
  await expect(page.locator(".steps .badge.done").nth(2)).toBeVisible();
  const move = await page.locator(".move-list .ahead").first().textContent();
  await expect(nextMove(page)).toHaveText(move);
  await page.keyboard.press("]");
  expect(await state()).toBe(after(move, 3, atStepFour));
  await page.keyboard.press("[");
  expect(await state()).toBe(atStepFour);

  await page.getByRole("slider").fill("0");
  expect(await state()).toBe(SCRAMBLED);
  await expect(page.locator(".card")).toContainText("green");
  await menu("playback.end");
  expect(isSolved(await state())).toBe(true);
  await expectDrawn(page, await state());

  await page.getByRole("slider").fill("9");
  const handedOver = await state();
  await pressMoves(page, "B");
  await expect(place(page)).toHaveCount(0);
  expect(await state()).toBe(after("B", 3, handedOver));
  await page.getByRole("button", { name: "Back to Where Help Began" }).click();
  expect(await state()).toBe(SCRAMBLED);

  await menu("solve.sevenShort");
  await page.getByRole("slider").fill("20");
  const left = await state();
  const shown = await page.locator(".card h3").textContent();
  await mofang.quit();
  const again = await launch();
  expect(await again.state()).toBe(left);
  await expect(again.page.locator(".card h3")).toHaveText(shown);
  await again.menu("playback.end");
  expect(isSolved(await again.state())).toBe(true);
});

test("hints grow, keep to their plan, and turn nothing", async ({ mofang }) => {
  const { page, menu, state } = mofang;
  const card = page.locator(".steps .card");
  await paste(mofang, SCRAMBLED);
  await menu("solve.hint");
  await expect(card).toContainText("Goal");
  await expect(card).not.toContainText("Where");
  await page.getByRole("button", { name: "Show the piece" }).click();
  await expect(card).toContainText(/The \w+-\w+-\w+ corner/);
  await expect(card.locator(".chip")).toHaveCount(0);
  await page.getByRole("button", { name: "Show the moves" }).click();
  await expect(card.locator(".chip").first()).toBeVisible();
  expect(await state()).toBe(SCRAMBLED);

  const moves = await card.locator(".chip").allTextContents();
  for (const move of moves) {
    await menu("solve.hint");
    await expect(card.locator(".chip")).toHaveText(moves);
    await expect(nextMove(page)).toHaveText(move);
    await pressMoves(page, move);
  }
  await expect(page.getByRole("button", { name: "Show the piece" })).toBeVisible();

  await paste(mofang, after("R U F' D2"));
  await menu("solve.hint");
  await expect(page.getByText("You are only 4 moves from solved.")).toBeVisible();
});

test("a guided solve outlasts a restart, names a wrong move, and leads to a solved cube by keys alone", async ({
  launch,
  dataDir,
}) => {
  presetSettings(dataDir, { view: "flat" });
  const before = await launch();
  await paste(before, SCRAMBLED);
  await before.page.keyboard.press("ControlOrMeta+g");
  await before.state();
  await before.quit();

  const { page, state } = await launch();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const first = await nextMove(page).textContent();
  await pressMoves(page, "S");
  await expect(page.locator(".mistake")).toContainText("not in the plan: S");
  await page.getByRole("button", { name: "Undo it" }).press("Enter");
  await expect(nextMove(page)).toHaveText(first);
  await pressMoves(page, "S");
  await page.getByRole("button", { name: "Go on with a new plan" }).press("Enter");
  await expect(nextMove(page)).toBeVisible();

  for (let turns = 0; turns < 150 && (await nextMove(page).count()) > 0; turns++)
    await pressMoves(page, await nextMove(page).textContent());
  expect(isSolved(await state())).toBe(true);
});

test("the whole cube is turned by dragging it where the tutor asks for that", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { firstColour: "white" });
  const mofang = await launch();
  const { page, menu, state } = mofang;
  const start = after("F' D' F D R D R' D' y'");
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

test("a step is practised, ticked off and noticed", async ({ mofang }) => {
  const { page, menu, state } = mofang;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Practise Step 5" }).click();
  expect(stepsDone(await state(), "U")).toBe(4);
  await expect(page.locator(".badge.done")).toHaveCount(4);

  await menu("solve.guided");
  await expect(nextMove(page)).toBeVisible();
  const praise = page.locator(".notices").getByText(/Step 5 done/);
  for (let turns = 0; turns < 60 && (await praise.count()) === 0; turns++)
    await pressMoves(page, await nextMove(page).textContent());
  expect(stepsDone(await state(), "U")).toBeGreaterThanOrEqual(5);
});

test("the manual plays a case without touching the game", async ({ mofang: { page, state } }) => {
  await pressMoves(page, "R");
  await page.getByRole("button", { name: "Learn to solve it" }).click();
  await page.getByText(/^7\. /).click();
  await page.locator(".case button").first().click();
  await page.keyboard.press("End");
  expect(isSolved(await state())).toBe(true);
  await page.getByRole("button", { name: "Back to my cube" }).click();
  expect(await state()).toBe(after("R"));
  await expect(page.getByText("New to the cube?")).toHaveCount(0);
});

test("the short solution has at most 20 moves, can be searched on and cancelled, and is none when solved", async ({
  mofang,
}) => {
  const { page, menu, menuItem, state, copied } = mofang;
  await menu("solve.short");
  expect(await menuItem("solve.short")).toMatchObject({ enabled: false });
  expect(await state()).toBe(SOLVED);

  await paste(mofang, "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2 D R F");
  const start = await state();
  await menu("solve.short");
  await menu("playback.start");
  const solution = await copied("edit.copySolution");
  expect(solution.split(" ").length).toBeLessThanOrEqual(20);
  expect(after(solution, 3, start)).toBe(SOLVED);

  await page.getByRole("button", { name: "Look for a Shorter One" }).click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0.02);
  await page.getByRole("button", { name: "Stop Searching" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect((await copied("edit.copySolution")).split(" ").length).toBeLessThanOrEqual(
    solution.split(" ").length,
  );
  await menu("playback.end");
  expect(await state()).toBe(SOLVED);
});
