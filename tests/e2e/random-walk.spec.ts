import { randomBelow, seededRandom, shuffled } from "../../src-renderer/core/cube/random";
import { COMMAND_IDS } from "../../src-renderer/shared/commands";
import { cacheIn } from "../cache";
import { expect, test } from "./app";
import { expectDrawn, presetSettings, SCRAMBLED } from "./cube";

const SEED = Number(process.env.MOFANG_WALK_SEED ?? 1);
const LAPS = Number(process.env.MOFANG_WALK_LAPS ?? 1);
const TEXTS = [
  "R U F'",
  "4Rw",
  "((",
  SCRAMBLED,
  SCRAMBLED.slice(2),
  `R${SCRAMBLED.slice(1)}`,
  "UUUURRRRFFFFDDDDLLLLBBBB",
];
const SIZE_COMMANDS = COMMAND_IDS.filter((id) => id.startsWith("size."));
const KEYS = [..."urfdlbmesxyzw23g", "ArrowLeft", "Backspace", "Escape", "Space", "]", "["];

test("a random walk over every command throws nothing, and the picture stays the model", async ({
  launch,
  dataDir,
}, testInfo) => {
  test.setTimeout(LAPS * 180_000);
  presetSettings(
    dataDir,
    { dim: false, speed: 4 },
    { window: { x: 0, y: 40, width: 800, height: 600, maximised: false } },
  );
  // The walk may come upon the buttons that make the large table, and that print.
  const mofang = await launch({
    env: { MOFANG_TABLE: "stand-in", ...cacheIn(testInfo.outputPath("cache")).env },
  });
  await mofang.app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.fromId(1).webContents.print = (_options, done) => done?.(false, "cancelled");
  });
  const { page, menu, menuItem, state } = mofang;
  await mofang.chooseFile(testInfo.outputPath("walk.mofang"));
  const random = seededRandom(SEED);
  const pick = (items) => items[randomBelow(random, items.length)];

  // A command can come at any point of a gesture: after the press, or in mid-drag.
  const drag = async () => {
    const box = await page.locator(".middle").boundingBox();
    const somewhere = () => [
      box.x + box.width * (0.2 + 0.4 * random()),
      box.y + box.height * (0.2 + 0.6 * random()),
    ];
    const interrupt = () => random() < 0.4 && menu(pick(pick([COMMAND_IDS, SIZE_COMMANDS])));
    await page.mouse.move(...somewhere());
    await page.mouse.down();
    await interrupt();
    await page.mouse.move(...somewhere(), { steps: 2 });
    await interrupt();
    await page.mouse.up();
  };
  const press = () => page.keyboard.press(pick(KEYS));
  const clickInPanel = () =>
    page.evaluate((choice) => {
      const controls = document.querySelectorAll(
        ":is(.panel, .screen) :is(button:not(.key), summary), .caption button, .move-list button",
      );
      controls[Math.floor(choice * controls.length)]?.click();
    }, random());
  // Most commands apply only to a scrambled small cube, so the walk keeps coming back to one.
  const asides = [
    press,
    press,
    drag,
    drag,
    clickInPanel,
    () => menu("game.scramble"),
    () => menu("size.3"),
    () => mofang.setClipboard(pick(TEXTS)).then(() => menu("edit.paste")),
  ];

  // Commands wait behind a solver, and a copy among them would answer in the place of a later one.
  const catchUp = () =>
    expect
      .poll(() => menu("solve.cancel").then(() => page.locator("main").getAttribute("aria-busy")))
      .toBe("false");

  const expectPictureToBeModel = async () => {
    for (const command of ["place.play", "view.reset", "playback.back"]) await menu(command);
    await catchUp();
    await state();
    if ((await menuItem("view.letters")).checked) await menu("view.letters");
    // The flat views draw the help's arrows over their stickers.
    if (!(await menuItem("view.3d")).checked) await menu("solve.stop");
    await expectDrawn(page, await state());
  };

  for (let lap = 0; lap < LAPS; lap++) {
    for (const [index, command] of shuffled(random, COMMAND_IDS).entries()) {
      await menu(command);
      await pick(asides)();
      if (index % 16 === 15) await expectPictureToBeModel();
    }
  }
  await expect(page.getByText("Something went wrong")).toHaveCount(0);
});
