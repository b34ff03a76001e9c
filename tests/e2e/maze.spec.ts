import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { drawPlan, penFor, roomCentre } from "../../src-renderer/core/maze/draw-plan";
import { generate } from "../../src-renderer/core/maze/generate";
import { recipeOf } from "../../src-renderer/core/maze/levels";
import { runFrom } from "../../src-renderer/core/maze/walk";
import {
  BLACK,
  colourAt,
  drawn,
  isInk,
  painted,
  roomsAlong,
  roomsBetween,
  THIN,
  WHITE,
} from "../unit/maze/drawings";
import { SCENES } from "../unit/maze/scenes";
import { expect, expectAccessible, test } from "./app";
import { ready } from "./electron";

const maze = drawn({ size: 14, seed: 11, loops: true }, THIN);
const isAtEnd = (x, y) =>
  Object.values(maze.ends).some((end) => Math.abs(x - end.x) <= 1 && Math.abs(y - end.y) <= 8);
const closedMaze = painted(maze.picture.width, maze.picture.height, (x, y) =>
  isAtEnd(x, y) ? BLACK : colourAt(maze.picture, x, y),
);

const pngOf = (picture) => PNG.sync.write({ ...picture, data: Buffer.from(picture.data) });

function saved(name, content) {
  const file = test.info().outputPath(name);
  writeFileSync(file, content);
  return file;
}

async function mazePage({ app }) {
  const find = () => app.windows().find((page) => page.url().endsWith("maze.html"));
  await expect.poll(find).toBeDefined();
  await ready(find());
  return find();
}

async function open(mofang, name, content) {
  await mofang.chooseFile(saved(name, content));
  await mofang.menu("maze.open");
  return mazePage(mofang);
}

async function exported(mofang, name) {
  const file = test.info().outputPath(name);
  await mofang.chooseFile(file);
  await mofang.menu("maze.export");
  await expect.poll(() => existsSync(file)).toBe(true);
  return PNG.sync.read(readFileSync(file));
}

function redPoints(picture) {
  const all = Array.from({ length: picture.width * picture.height }, (_, n) => ({
    x: n % picture.width,
    y: Math.floor(n / picture.width),
  }));
  return all.filter(({ x, y }) => `${colourAt(picture, x, y)}` === "255,0,0,255");
}

const roomsUnder = (points, plan, pen) => new Set(points.flatMap((point) => roomsAlong([point], plan, pen)));
const status = (page) => page.getByRole("status");
const idle = (page) => expect(page.getByRole("main")).toHaveAttribute("aria-busy", "false");

async function lengthOf(page, search) {
  await idle(page);
  return Number((await page.locator("label", { hasText: search }).innerText()).replace(/\D/g, ""));
}

/** Where a point of a picture is on the screen, while the picture is fitted to the stage. */
async function onScreen(page, picture, { x, y }) {
  const stage = await page.locator("canvas").boundingBox();
  const zoom = Number.parseInt(await page.locator(".zoom .figure").innerText(), 10) / 100;
  return [
    stage.x + stage.width / 2 + (x + 0.5 - picture.width / 2) * zoom,
    stage.y + stage.height / 2 + (y + 0.5 - picture.height / 2) * zoom,
  ];
}

const stagePixels = (page, colour) =>
  page.locator("canvas").evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let offset = 0; offset < data.length; offset += 4) {
      if (colour.every((part, n) => Math.abs(data[offset + n] - part) < 24)) count++;
    }
    return count;
  }, colour);

test("a picture named on the command line is solved, watched, adjusted and exported", async ({ launch }) => {
  const perfect = drawn({ size: 14, seed: 11 }, THIN);
  const mofang = await launch({ args: [saved("maze.png", pngOf(perfect.picture))] });
  const page = await mazePage(mofang);

  const picture = await exported(mofang, "solved.png");
  const red = redPoints(picture);
  expect([picture.width, picture.height]).toEqual([perfect.picture.width, perfect.picture.height]);
  expect(roomsUnder(red, perfect.plan, THIN)).toEqual(new Set(perfect.rooms));
  expect(red.filter(({ x, y }) => isInk(perfect.picture, x, y))).toEqual([]);
  await expect(status(page)).toContainText("Solved");
  expect(await stagePixels(page, [255, 0, 0])).toBeGreaterThan(red.length);
  await expectAccessible(page);

  await open(mofang, "loops.png", pngOf(maze.picture));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("loops.png");
  expect(await lengthOf(page, "Classic")).toBeGreaterThan(await lengthOf(page, "Shortest"));
  await page.getByRole("button", { name: "Watch the classic search" }).click();
  await expect.poll(() => stagePixels(page, [245, 166, 35]), { intervals: [100] }).toBeGreaterThan(0);
  await page.getByLabel("Speed").fill("4");
  await expect(status(page)).toContainText("Solved");
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();

  await page.getByLabel("Show what was taken for wall").check();
  await expect.poll(() => stagePixels(page, [34, 91, 217])).toBeGreaterThan(10_000);
  await page.getByLabel("Colour").selectOption("light");
  await expect(status(page)).not.toContainText("Solved");
});

test("unclear ends are clicked, dragged, or placed by keyboard", async ({ mofang }) => {
  const page = await open(mofang, "closed.png", pngOf(closedMaze));
  await expect(status(page)).toContainText("The ends are unclear");
  await mofang.menu("maze.export");
  await expect(page.getByRole("alert")).toContainText("no route to export");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Dismiss" }).click();

  const { entrance, exit } = maze.ends;
  await page.mouse.click(...(await onScreen(page, closedMaze, { ...entrance, x: entrance.x + 9 })));
  await expect(status(page)).toContainText("Click the exit");
  await page.mouse.click(...(await onScreen(page, closedMaze, { ...exit, x: exit.x - 9 })));
  await expect(status(page)).toContainText("Solved");
  const across = await lengthOf(page, "Shortest");
  expect(across / maze.pitch).toBeCloseTo(maze.rooms.length - 1, -0.5);

  await page
    .getByRole("button", { name: "Exit", exact: true })
    .dragTo(page.getByRole("button", { name: "Entrance", exact: true }));
  await expect.poll(() => lengthOf(page, "Shortest")).toBeLessThan(maze.pitch);

  await page.getByRole("button", { name: "Choose ends" }).press("Enter");
  for (const end of ["entrance", "exit"]) {
    await page.getByRole("button", { name: `Place the ${end}` }).press("Enter");
    await expect(page.locator(`#pin-${end}`)).toBeFocused();
  }
  const before = await lengthOf(page, "Shortest");
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(() => lengthOf(page, "Shortest")).not.toBe(before);

  await open(mofang, "dots.png", pngOf(SCENES["coloured dots"](1).picture));
  await expect(status(page)).toContainText("The two coloured marks are the ends");

  const haze = painted(120, 120, (x, y) => [
    ...Array(3).fill(128 + 60 * Math.sin(x / 5) + 60 * Math.sin(y / 7)),
    255,
  ]);
  await open(mofang, "haze.png", pngOf(haze));
  await expect(status(page)).toContainText("No maze found");
  await page.mouse.click(...(await onScreen(page, haze, { x: 39, y: 55 })));
  await expect(status(page)).toContainText("Click the exit");
  await page.mouse.click(...(await onScreen(page, haze, { x: 71, y: 55 })));
  await expect(status(page)).toContainText("A possible route");
});

test("pictures are dropped and pasted; bad files and cancelled work lose nothing", async ({ mofang }) => {
  const png = pngOf(maze.picture);
  const page = await open(mofang, "notes.png", "not a picture at all");
  await expect(page.getByRole("alert")).toContainText("not a PNG, JPEG, GIF, BMP or WebP picture");
  await expectAccessible(page);

  for (const type of ["jpeg", "webp"]) {
    await page.evaluate(
      async ([bytes, type]) => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
        canvas.getContext("2d").drawImage(bitmap, 0, 0);
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([await canvas.convertToBlob({ type: `image/${type}`, quality: 0.5 })], `dropped.${type}`),
        );
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [[...png], type],
    );
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`dropped.${type}`);
    await expect(status(page)).toContainText("Solved");
  }

  const vast = Buffer.from(png);
  vast.writeUInt32BE(9000, 16);
  vast.writeUInt32BE(8000, 20);
  for (const [content, cause] of [
    [vast, "9000 × 8000 pixels it is too large"],
    [png.subarray(0, 40), "damaged"],
    ["", "empty"],
  ]) {
    await open(mofang, "bad.png", content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }

  // Escape is pressed the moment that work starts, so a fast machine cannot finish first.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("progress")) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await open(mofang, "cancelled.png", png);
  await expect(page.getByRole("alert")).toContainText("Cancelled");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("dropped.webp");
  expect(redPoints(await exported(mofang, "kept.png")).length).toBeGreaterThan(0);

  await mofang.setClipboardPicture(pngOf(painted(60, 40, () => WHITE)));
  await expect
    .poll(async () => (await mofang.app.browserWindow(page)).evaluate((window) => window.isFocused()))
    .toBe(true);
  await mofang.menu("edit.paste");
  await expect(status(page)).toContainText("The picture is blank");
});

test("a new maze is walked with the keys and the pointer, in the player's language", async ({ launch }) => {
  const mofang = await launch({ args: ["--lang", "zh-TW"] });
  await mofang.menu("maze.new");
  const page = await mazePage(mofang);
  await expect(status(page)).toContainText("第 1 關");
  const first = generate(recipeOf(1));
  const way = roomsBetween(first, first.entrance, first.exit);
  for (const [n, room] of way.slice(1).entries())
    await page.keyboard.press(
      ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][[1, 5, -1, -5].indexOf(room - way[n])],
    );
  await expect(page.getByTitle("第 1 關").getByRole("img")).toHaveAccessibleName("3 顆星");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("第 2 關");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  for (const [label, value] of [
    ["大小", "6"],
    ["種子", "42"],
  ]) {
    await page.getByLabel(label).fill(value);
    await page.keyboard.press("Enter");
    await idle(page);
  }

  const plan = generate({ size: 6, seed: 42, loops: false });
  const rooms = roomsBetween(plan, plan.entrance, plan.exit);
  const arrows = { 1: "ArrowRight", 6: "ArrowDown", "-1": "ArrowLeft", "-6": "ArrowUp" };
  const keys = rooms.slice(1).map((room, n) => arrows[room - rooms[n]]);
  expect(redPoints(await exported(mofang, "plain.png"))).toEqual([]);
  for (const key of ["ArrowLeft", ...keys.slice(0, 3)]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("已走 3 步");

  await page.getByRole("button", { name: "從這裡的路線" }).click();
  expect(roomsUnder(redPoints(await exported(mofang, "hint.png")), plan, penFor(plan))).toEqual(
    new Set(rooms.slice(3)),
  );
  for (const key of keys.slice(3)) await page.keyboard.press(key);
  await expect(status(page)).toContainText(`一共走了 ${keys.length} 步`);

  await page.getByRole("button", { name: "重新開始" }).click();
  const runs = keys.map((_, n) => runFrom(plan, rooms[n], [1, 6, -1, -6].indexOf(rooms[n + 1] - rooms[n])));
  const before = runs.findIndex((run) => run.length > 1);
  const walked = before + runs[before].length;
  for (const key of [...keys.slice(0, before), `Shift+${keys[before]}`]) await page.keyboard.press(key);
  await expect(status(page)).toContainText(`已走 ${walked} 步`);
  const picture = drawPlan(plan, penFor(plan));
  expect(await stagePixels(page, [255, 255, 255])).toBe(0);
  for (const room of rooms.slice(walked)) {
    await page.mouse.move(...(await onScreen(page, picture, roomCentre(plan, penFor(plan), room))));
    if (room === rooms[walked]) await page.mouse.down();
  }
  await page.mouse.up();
  await expect(status(page)).toContainText(`一共走了 ${keys.length} 步`);

  await mofang.page.evaluate(async () => {
    const { settings } = await window.mofang.request("boot");
    await window.mofang.request("storeSettings", { ...settings, language: "zh-CN" });
  });
  await expect(status(page)).toContainText("你走出来了");
  await expect(page.evaluate(() => window.mofang.request("loadGame", 3))).rejects.toThrow("refused");
});
