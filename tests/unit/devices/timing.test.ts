import { expect, test } from "vitest";
import { makeTimer } from "../../../src-renderer/features/timer";
import { deviceText } from "../../../src-renderer/shared/i18n/devices";
import { GanGen2, GanTimer } from "../../hardware/gan";
import { GoCube } from "../../hardware/others";
import { solvesIn } from "../timer/records-here";
import { launchAmong } from "./radio";

const SCRAMBLE = "R U2 F' D L B";
const SOLUTION = "B' L' D' F U U R'";

async function inTimer(devices, settings = {}) {
  const player = await launchAmong(devices, { settings: { inspection: false, ...settings } });
  const { app, disk, pass } = player;
  for (const device of devices) await player.connect(device);
  await player.run("place.timer");
  await import("../../../src-renderer/features/devices/timing");
  const timer = app.features.get(makeTimer);
  await pass();
  await timer.timeScrambles([SCRAMBLE, "F R", "U L"]);
  await pass();
  return {
    ...player,
    timer,
    turn: (moves, how = {}) => player.turn(devices[0], moves, how),
    instruction: () => timer.input.value.instruction(),
    async solves() {
      await timer.records.reload();
      return solvesIn(disk.records);
    },
  };
}

test("the scramble is checked, the first turn starts the clock, and the cube's own times are kept", async () => {
  const cube = new GanGen2();
  const { instruction, pass, solves, timer, turn } = await inTimer([cube]);
  await turn("R U B");
  expect(instruction()).toBe(deviceText.correct);
  await turn("B' U F' D L B");
  expect([instruction(), timer.attempts.isRunning.value]).toEqual([deviceText.firstTurnStarts, false]);
  await turn("B' L' D' F U U", { ms: 300 });
  expect(timer.attempts.isRunning.value).toBe(true);
  // The last packet is half a second late.
  await pass(800);
  cube.turn("R'", { ms: 300 });
  await pass();
  const [solve] = await solves();
  expect(solve).toMatchObject({
    ms: 1800,
    scramble: SCRAMBLE,
    moves: SOLUTION,
    times: "0 300 600 900 1200 1500 1800",
  });
  expect([solve.incomplete, instruction()]).toEqual([undefined, deviceText.scramble]);
  await turn("F R R' F'");
  expect((await solves()).map(({ ms }) => ms)).toEqual([1800, 200]);
});

test("inspection begins when the scramble is made", async () => {
  const { pass, solves, turn } = await inTimer([new GanGen2()], { inspection: true });
  await turn(SCRAMBLE);
  await pass(15_500);
  await turn(SOLUTION);
  expect(await solves()).toMatchObject([{ ms: 1200, penalty: "+2" }]);
});

test("a cube that is not solved is led straight to the scramble", async () => {
  const cube = new GoCube();
  cube.turn("R U2 F' D L B F");
  const { instruction, turn } = await inTimer([cube]);
  expect(instruction()).toBe(deviceText.scrambleFromHere);
  await turn("F'");
  expect(instruction()).toBe(deviceText.firstTurnStarts);
});

test("after lost turns the clock still stops, and the moves are marked incomplete", async () => {
  const { pass, solves, turn } = await inTimer([new GoCube()]);
  await turn(`${SCRAMBLE} B' L'`);
  await turn("D'", { lost: true });
  await turn("F U U R'");
  await pass(600);
  expect(await solves()).toMatchObject([
    { ms: 1200, penalty: "none", incomplete: true, moves: "B' L' F U U R'" },
  ]);
});

test("a disconnection stops no clock: the cube comes back, or a key stops it", async () => {
  const cube = new GanGen2();
  const { outside, pass, solves, timer, turn } = await inTimer([cube]);
  await turn(`${SCRAMBLE} B' L'`);
  cube.sleep();
  cube.wake();
  await pass(3000);
  await turn("D' F U U R'");
  await turn("F R R'");
  cube.sleep();
  await pass(5000);
  timer.spaceBar.stop(outside.now);
  const [whole, cut] = await solves();
  expect([whole.ms, whole.moves, whole.incomplete]).toEqual([4200, SOLUTION, undefined]);
  expect(cut).toMatchObject({ ms: 5000, penalty: "none", incomplete: true });
});

test("a hardware timer's reading is the time, and a smart cube beside it gives the moves", async () => {
  const [cube, mat] = [new GanGen2(), new GanTimer()];
  const { pass, solves, timer, turn } = await inTimer([cube, mat]);
  const show = (...reading) => {
    mat.show(...reading);
    return pass();
  };
  await turn(SCRAMBLE);
  await show("hands");
  await show("ready");
  expect(timer.input.value.hands()).toBe("ready");
  await show("running");
  await turn(SOLUTION);
  expect(timer.attempts.isRunning.value).toBe(true);
  await show("stopped", 61_789);
  await show("finished");
  expect(await solves()).toMatchObject([
    { ms: 61_789, moves: SOLUTION, times: "200 400 600 800 1000 1200 1400" },
  ]);
});
