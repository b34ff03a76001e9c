import { writeFileSync } from "node:fs";
import { invertMoves } from "../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../src-renderer/core/cube/notation";
import { holdOf, reportedFor } from "../../src-renderer/core/devices/centres";
import { startBluez } from "../hardware/bluez";
import { GanGen4 } from "../hardware/gan";
import { Qiyi } from "../hardware/others";
import { stackmatSound, wavOf } from "../hardware/stackmat";
import { test as base, expect, expectUsable } from "./app";

const test = base.extend({
  /** Starts the game with these devices in reach. */
  launchAmong: async ({ launch }, use) => {
    base.skip(process.platform !== "linux", "The mock is of BlueZ, which only Linux has.");
    const started = [];
    await use(async (devices, { args = [], ...options } = {}) => {
      const bluez = await startBluez(devices, options);
      started.push(bluez);
      return { ...(await launch({ env: bluez.env, args })), bluez };
    });
    for (const bluez of started) await bluez.stop();
  },
});

test("a smart cube plays, sleeps, is timed and takes a lesson", async ({ launchAmong }) => {
  const cube = new GanGen4();
  const inReach = [new Qiyi(), cube];
  inReach[0].address = "CC:A3:00:00:DE:F0";
  const { bluez, menu, page, state } = await launchAmong(inReach);
  const header = page.getByRole("banner");
  expect(bluez.calls).not.toContain("StartDiscovery");
  const unasked = page.evaluate(() =>
    navigator.bluetooth.requestDevice({ acceptAllDevices: true }).catch(({ name }) => name),
  );
  expect(await unasked).toBe("NotFoundError");

  await menu("device.connect");
  await expect(page.getByRole("button", { name: "QY-QYSC-S-DEF0" })).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: cube.name }).click();
  await expect(header).toContainText(/GANi4_DEF0.*83%/);
  await expect.poll(bluez.isScanning).toBe(false);
  cube.turn("R U");
  await expect.poll(state).toBe(cube.state);

  cube.sleep();
  bluez.forget(cube);
  await expect(header).toContainText("Asleep");
  cube.turn("U' R'");
  cube.wake();
  await expect.poll(state, { timeout: 20_000 }).toBe(cube.state);

  await menu("timer.real");
  const chips = page.getByRole("region", { name: "Scramble" }).locator(".chip");
  await expect(chips.first()).toBeVisible();
  const scramble = algorithm((await chips.allInnerTexts()).join(" "));
  cube.turn(formatMoves(3, scramble));
  await expect(page.getByText("Your first turn starts the clock")).toBeVisible();
  const before = cube.clock;
  cube.turn(formatMoves(3, invertMoves(scramble)), { ms: 50 });
  await expect(page.getByRole("timer")).toHaveText(((cube.clock - before - 50) / 1000).toFixed(2));

  await menu("place.learn");
  await page.getByRole("button", { name: "Start with Layers" }).click();
  await page.getByRole("button", { name: "All lessons" }).click();
  await page.getByRole("button", { name: "Turn a petal down" }).click();
  const asked = page.locator(".caption .big-move");
  const done = page.getByText("Turn a face there and back to go on.");
  await expect(async () => {
    // The second task has no arrows until they are asked for.
    if (!(await asked.isVisible())) await menu("solve.hint");
    const [before, name] = [await state(), await asked.innerText({ timeout: 500 })];
    cube.turn(formatMoves(3, reportedFor(holdOf(before), algorithm(name)[0])));
    await expect.poll(state).not.toBe(before);
    expect(await done.isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await expectUsable(page);
});

test("a Stackmat on the microphone gives the time, and the microphone is otherwise shut", async ({
  launchAmong,
}, testInfo) => {
  const sound = testInfo.outputPath("stackmat.wav");
  const packets = [
    ...new Array(6).fill(["I", 0]),
    ["A", 0],
    [" ", 120],
    [" ", 240],
    ...new Array(3).fill(["S", 9876]),
  ];
  writeFileSync(sound, wavOf(stackmatSound(packets)));
  const { menu, page } = await launchAmong([], {
    args: ["--use-fake-device-for-media-stream", `--use-file-for-fake-audio-capture=${sound}`],
    hasAdapter: false,
  });
  await menu("device.connect");
  await expect(page.getByRole("alert").filter({ hasText: "Bluetooth is off" })).toBeVisible();
  await page.getByRole("button", { name: "Stackmat" }).click();
  await expect(page.getByRole("timer")).toHaveText("9.87");
  const asked = page.evaluate(() =>
    navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }) => name),
  );
  expect(await asked).toBe("NotAllowedError");
});
