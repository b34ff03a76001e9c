import { expect, test } from "./app";
import { paste, presetSettings, SCRAMBLED } from "./cube";

const SMALLEST = { window: { x: 0, y: 40, width: 800, height: 600, maximised: false } };

const SCREENS = {
  async hint(mofang) {
    await mofang.menu("place.play");
    await paste(mofang, SCRAMBLED);
    await mofang.menu("solve.hint");
    await mofang.menu("solve.hint");
  },
  lesson: ({ menu }) => menu("course.practise"),
  myCube: ({ menu }) => menu("place.myCube"),
  timer: ({ menu }) => menu("timer.real"),
};

/** How each kind of element on screen is styled. A scramble differs from launch to launch, so sizes are left out. */
function looks() {
  const properties = [
    "display",
    "flex-direction",
    "gap",
    "padding",
    "font",
    "color",
    "background-color",
    "border",
  ];
  const styled = [...document.querySelectorAll("main [class]:not(svg, svg *)")].map((element) => {
    const style = getComputedStyle(element);
    return `${element.className}: ${properties.map((name) => style.getPropertyValue(name))}`;
  });
  return [...new Set(styled)].sort();
}

test("each place looks the same, in whatever order the places are visited", async ({ launch, dataDir }) => {
  const seen = [];
  for (const order of [Object.keys(SCREENS), Object.keys(SCREENS).toReversed()]) {
    presetSettings(dataDir, { view: "flat" }, SMALLEST);
    const mofang = await launch();
    const found = {};
    for (const name of order) {
      await SCREENS[name](mofang);
      await mofang.state();
      await expect(mofang.page.locator("main")).toHaveAttribute("aria-busy", "false");
      found[name] = await mofang.page.evaluate(looks);
    }
    seen.push(found);
    await mofang.quit();
  }
  expect(seen[1]).toEqual(seen[0]);
});

test("beside a side panel in the smallest window, no screen is cut off", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { view: "flat" }, SMALLEST);
  const { page, menu } = await launch();
  for (const id of ["help.method", "course.paths", "course.sheet", "trainer.open", "puzzles.all"]) {
    await menu(id);
    await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
    await page.keyboard.press("ControlOrMeta+K");
    await expect(page.getByRole("combobox", { name: "Find a Command" })).toBeVisible();
    const spill = await page.locator(".screen").evaluate((box) => box.scrollWidth - box.clientWidth);
    expect(spill, id).toBe(0);
    await page.keyboard.press("Escape");
  }
});

function coveredControls() {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => [each, each.getBoundingClientRect()]);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const notices = boxesOf(".notice");
  return boxesOf(":is(header, main) :is(button, select, input)")
    .filter(([control, box]) => control.checkVisibility() && notices.some(([, notice]) => meet(box, notice)))
    .filter(([control]) => !control.closest(".scrolls, .screen"))
    .map(([control]) => control.textContent);
}

test("a message covers no control, and Ctrl+K runs a command that no menu has", async ({
  launch,
  dataDir,
}) => {
  presetSettings(dataDir, { view: "flat" }, SMALLEST);
  const mofang = await launch();
  const { page } = mofang;
  for (const visit of Object.values(SCREENS)) {
    await visit(mofang);
    await mofang.state();
    await expect(page.locator(".notice").getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(coveredControls)).toEqual([]);
  }
  await page.keyboard.press("ControlOrMeta+K");
  await page.getByRole("combobox", { name: "Find a Command" }).fill("patte");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Patterns" })).toBeVisible();
});
