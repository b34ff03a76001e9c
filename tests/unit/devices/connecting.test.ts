import { describe, expect, test } from "vitest";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { movesOf } from "../../../src-renderer/core/game/history";
import { readAddress } from "../../../src-renderer/features/devices/address";
import { deviceProblems } from "../../../src-renderer/shared/i18n/devices";
import { GanGen2, GanGen3, GanGen4 } from "../../hardware/gan";
import { Giiker, GoCube, Moyu, Qiyi } from "../../hardware/others";
import { launchAmong } from "./radio";

const EVERY_TURN = "U R F D L B U' R' F' D' L' B'";
const after = (moves) => applyMoves(solvedState(3), algorithm(moves));
const played = ({ app }) => formatMoves(3, movesOf(app.desks.play.game.value.history));

async function connected(cube, options = {}) {
  const player = await launchAmong([cube], options);
  return { ...player, cube, device: await player.connect(cube) };
}

describe.each([
  ["GAN Gen2", GanGen2, 6],
  ["GAN Gen3", GanGen3, 6],
  ["GAN Gen4", GanGen4, 6],
  ["MoYu", Moyu, 4],
  ["QiYi", Qiyi, 9],
  ["GoCube", GoCube, 0],
  ["Giiker", Giiker, 3],
])("%s", (_, Cube, recoverable) => {
  test("gives its state, its battery and every turn", async () => {
    const cube = new Cube();
    cube.turn("R U F' L2 D B'");
    const player = await connected(cube);
    expect([player.device.status.value, player.device.battery.value]).toEqual(["connected", 83]);
    expect(player.state()).toBe(cube.state);
    await player.turn(cube, EVERY_TURN);
    await player.pass(1000);
    expect([played(player), player.state()]).toEqual([EVERY_TURN, cube.state]);
    expect(player.messages().join()).not.toMatch(/lost|garbled/);
  });

  test("recovers the turns that its next packet repeats, and takes its state after more", async () => {
    const player = await connected(new Cube());
    const few = EVERY_TURN.split(" ").slice(0, recoverable).join(" ");
    await player.turn(player.cube, few, { lost: true });
    await player.turn(player.cube, "F");
    expect(played(player)).toBe(`${few} F`.trim());
    await player.pass(6000);
    await player.turn(player.cube, `${EVERY_TURN} ${EVERY_TURN} R U R U R U R U R U R U`, {
      lost: true,
      ms: 10,
    });
    await player.turn(player.cube, "L D");
    await player.pass(1000);
    expect(player.state()).toBe(player.cube.state);
  });

  test("notices that the last turn before a pause was lost", async () => {
    const player = await connected(new Cube());
    await player.turn(player.cube, "R U");
    await player.turn(player.cube, "F", { lost: true });
    await player.pass(1000);
    expect(player.state()).toBe(after("R U F"));
    await player.turn(player.cube, "D");
    expect(played(player)).toBe("R U F D");
  });

  test("tells of garbled packets, and is none the worse for them", async () => {
    const player = await connected(new Cube());
    for (let seed = 1; seed <= 60; seed++) {
      const length = [20, 20, 20, 96, 16, 3, 0][seed % 7];
      player.cube.send(Array.from({ length }, (_, index) => (seed * 97 + index * seed * seed * 31) % 256));
      await player.pass();
    }
    expect(player.messages()).toEqual([deviceProblems.garbled(player.device.name).en]);
    await player.turn(player.cube, "R U");
    await player.pass(1000);
    expect(player.state()).toBe(after("R U"));
  });

  test("comes back after a sleep, with what was turned meanwhile", async () => {
    const player = await connected(new Cube());
    await player.turn(player.cube, "R");
    player.cube.sleep();
    await player.turn(player.cube, "U", { ms: 8000 });
    expect([player.device.status.value, player.state()]).toEqual(["asleep", after("R")]);
    player.cube.wake();
    await player.pass(7000);
    await player.turn(player.cube, "F");
    expect([player.device.status.value, played(player)]).toEqual(["connected", "R U F"]);
  });
});

test("while the cube sleeps the keys turn the game, which is kept when it wakes", async () => {
  const player = await connected(new GanGen2());
  player.cube.sleep();
  await player.pass();
  await player.pressMoves("R U");
  await player.pass();
  expect(player.state()).toBe(after("R U"));
  await player.turn(player.cube, "F");
  player.cube.wake();
  await player.pass(7000);
  expect(player.state()).toBe(after("F"));
  player.attached().remove(player.device);
  await player.pass();
  expect(played(player)).toBe("R U");
});

test("the count of turns may run over", async () => {
  for (const cube of [new GanGen2(), new GanGen4(), new Moyu()]) {
    cube.turn(new Array(250).fill("R").join(" "));
    const player = await connected(cube);
    await player.turn(cube, EVERY_TURN, { ms: 600 });
    expect(played(player)).toBe(EVERY_TURN);
  }
});

test.each([
  ["refused", () => Object.assign(new Moyu(), { refuses: true })],
  ["unknown", () => Object.assign(new GoCube(), { name: "GAN-new" })],
  ["silent", () => Object.assign(new GoCube(), { isSilent: true })],
  ["silentOrMisaddressed", () => Object.assign(new Qiyi(), { shownAddress: "11:22:33:44:55:66" })],
])("a device that fails is not called connected, and the player is told: %s", async (problem, make) => {
  const { app, device, messages, pass } = await connected(make());
  await pass(6000);
  expect([device.status.value, app.devices.cube.value]).toEqual(["failed", undefined]);
  expect(messages()).toEqual([deviceProblems[problem].en]);
});

test.each([
  ["noAdapter", new DOMException("Bluetooth adapter not available.", "NotFoundError")],
  ["noBluetoothPermission", new DOMException("User denied the browser permission to scan.", "NotFoundError")],
])("a search that cannot begin says why: %s", async (problem, failure) => {
  const { attached, pass, run } = await launchAmong([], { failure });
  await run("device.connect");
  await pass();
  expect(attached().finder.problem.value).toBe(deviceProblems[problem]);
});

test("a wrong address is named as the cause, and the right one is typed only once", async () => {
  const cube = Object.assign(new GanGen2(), { shownAddress: "11:22:33:44:55:66" });
  const { device, disk, pass } = await connected(cube);
  for (let step = 0; step < 100; step++) {
    cube.tilt({ w: 1, x: step / 100 });
    await pass(60);
  }
  expect(device.problem.value).toEqual({ message: deviceProblems.wrongAddress, address: cube.shownAddress });
  await device.connect(cube.address);
  await pass();
  expect(device.status.value).toBe("connected");
  expect((await connected(cube, { disk })).device.status.value).toBe("connected");
});

test("where the system hides the address, it comes from the advertisement, the name, or the player", async () => {
  const hidden = { shownAddress: "11:22:33:44:55:66" };
  const advertisement = [0, 0, 0, 0xf0, 0xde, 0x5c, 0x34, 0x12, 0xab, 9, 9];
  const outcomes = [];
  for (const cube of [
    Object.assign(new GanGen4(), hidden, { advertisement }),
    Object.assign(new Qiyi(), hidden, { address: "CC:A3:00:00:DE:F0" }),
    Object.assign(new GanGen4(), hidden),
  ]) {
    const player = await launchAmong([cube]);
    player.app.isMac = true;
    const device = await player.connect(cube);
    outcomes.push(device.problem.value?.message ?? device.status.value);
  }
  expect(outcomes).toEqual(["connected", "connected", deviceProblems.noAddress]);
});

test("an address is read however it is typed", () => {
  for (const typed of [
    "ab:12:34:5c:de:f0",
    " AB-12-34-5C-DE-F0\n",
    "ab12345cdef0",
    "ＡＢ：12：34：5C：DE：F0\u200b",
  ])
    expect(readAddress(typed)).toBe("AB:12:34:5C:DE:F0");
  expect(["", "AB:12:34:5C:DE", "AB:12:34:5C:DE:FG"].map(readAddress)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a cube that has miscounted can be called solved, and stays so", async () => {
  const cube = new GoCube();
  cube.turn("F D'");
  const player = await connected(cube);
  await player.run("device.markSolved");
  await player.pass();
  expect(player.state()).toBe(solvedState(3));
  await player.turn(cube, "R U");
  await player.pass(1000);
  expect(player.state()).toBe(after("R U"));
  expect((await connected(cube, { disk: player.disk })).app.devices.cube.value).toBe(after("R U"));
});
