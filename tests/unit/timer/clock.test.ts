import { signal } from "@preact/signals";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { formatSingle } from "../../../src-renderer/core/timer/result";
import TIMER from "../../../src-renderer/shared/documents/timer";
import { readLabelled } from "../../../src-renderer/shared/formats/stored-format";
import { after } from "../app/cubes";
import { launch } from "../app/stand-in";
import { launchTimer } from "./timer-place";

const inspecting = { settings: { inspection: true } };

/** Space goes down, up, down and so on, after each of these pauses. */
async function playSpace({ timer, press, wait, outside }, pauses) {
  for (const [index, ms] of pauses.entries()) {
    wait(ms);
    if (index % 2 === 1) {
      timer.spaceBar.lift(outside.now);
      timer.spaceBar.release(outside.now);
    } else if (timer.attempts.isRunning.value) timer.spaceBar.stop(outside.now);
    else await press("Space");
  }
}

describe("a bouncing Space bar", () => {
  test.each([
    ["as it is first held", [0, 5, 5, 400, 5000, 80]],
    ["at the start", [0, 400, 20, 5, 4975, 80]],
    ["at the stop, under a hand that then rests", [0, 400, 5000, 5, 5, 900]],
    ["as the hand comes off", [0, 400, 5000, 900, 20, 500]],
  ])("makes one right solve when it bounces %s", async (_, pauses) => {
    const mofang = await launchTimer("timer.real");
    await playSpace(mofang, pauses);
    expect(await mofang.solves()).toMatchObject([{ ms: 5000, penalty: "none" }]);
    expect(mofang.timer.attempts.isUnderway.value).toBe(false);
  });

  test("neither cuts an inspection short nor begins another", async () => {
    const mofang = await launchTimer("timer.real", inspecting);
    await playSpace(mofang, [0, 5, 5, 400]);
    expect(mofang.timer.attempts.isRunning.value).toBe(false);
    await playSpace(mofang, [3000, 400, 5000, 60, 20, 5]);
    expect(await mofang.solves()).toMatchObject([{ ms: 5000 }]);
    expect(mofang.timer.attempts.isUnderway.value).toBe(false);
  });
});

test("Undo takes away the DNF of an inspection that ran out", async () => {
  const { holdSpace, wait, run, solves } = await launchTimer("timer.real", inspecting);
  await holdSpace(0);
  wait(17_000);
  await holdSpace(300);
  expect(await solves()).toMatchObject([{ penalty: "dnf" }]);
  await run("edit.undo");
  expect(await solves()).toEqual([]);
});

test("penalties add up, and a DNF only hides them", async () => {
  const { timer, holdSpace, wait, press, timeRealCube } = await launchTimer("timer.real", inspecting);
  await holdSpace(0);
  wait(15_000);
  const shown = [formatSingle(await timeRealCube(10_000))];
  for (const key of ["Alt+2", "Alt+3", "Alt+3", "Alt+2", "Alt+3", "Alt+3"]) {
    await press(key);
    shown.push(formatSingle(timer.records.last.value));
  }
  expect(shown).toEqual(["12.00+", "14.00++", "DNF", "14.00++", "12.00+", "DNF", "12.00+"]);
});

test("a session's phases take a press each, and a bounce takes none", async () => {
  const mofang = await launchTimer("timer.real");
  mofang.timer.setPhaseCount(3);
  await playSpace(mofang, [0, 300, 2000, 50, 20, 10, 2920, 50, 3950, 50]);
  expect(await mofang.solves()).toMatchObject([{ ms: 9000, phases: [2000, 5000] }]);
});

test("the hold time is the player's", async () => {
  const { timer, holdSpace } = await launchTimer("timer.real");
  timer.choices.change({ holdMs: 550 });
  await holdSpace(549);
  expect(timer.attempts.isRunning.value).toBe(false);
  await holdSpace(550);
  expect(timer.attempts.isRunning.value).toBe(true);
});

test("a mistyped time is corrected, and keeps its scramble", async () => {
  const { timer, typeResult, press, solves } = await launchTimer("timer.real");
  await typeResult("12340");
  const [typed] = await solves();
  await press("F2");
  expect(timer.typedResult.text.value).toBe("1:23.40");
  await typeResult("1234");
  expect(await solves()).toMatchObject([{ id: typed.id, scramble: typed.scramble, ms: 12_340 }]);
});

test("the previous scramble comes back, and the one on show follows it", async () => {
  const { timer, timeRealCube, press } = await launchTimer("timer.real");
  const { scramble } = await timeRealCube(1000);
  const next = await timer.scrambles.whenReady();
  await press("Alt+ArrowLeft");
  expect([(await timeRealCube(1000)).scramble, timer.scrambles.next.value]).toEqual([scramble, next]);
});

test("csTimer's keys are a choice", async () => {
  const { timer, timeRealCube, press, run } = await launchTimer("timer.real");
  await run("timer.csTimerKeys");
  await timeRealCube(3720);
  const shown = [];
  for (const key of ["Mod+2", "Mod+3", "Mod+1"]) {
    await press(key);
    shown.push(formatSingle(timer.records.last.value));
  }
  await press("Alt+2");
  expect([...shown, timer.puzzle.value]).toEqual(["5.72+", "DNF", "3.72", "222"]);
});

describe("sleep", () => {
  test("is kept from the screen for as long as a solve lasts", async () => {
    const { holdSpace, press, outside } = await launchTimer("timer.real");
    expect(outside.isAwake).toBeUndefined();
    await holdSpace(300);
    expect(outside.isAwake).toBe(true);
    await press("Escape");
    expect(outside.isAwake).toBe(false);
  });

  test("is kept from the screen while a solution is followed, unless the window is hidden", async () => {
    const { run, paste, send, outside } = await launch();
    await run("place.myCube");
    await paste(after("R U F"));
    await run("solve.short");
    await expect.poll(() => outside.isAwake).toBe(true);
    await send("visible", false);
    expect(outside.isAwake).toBe(false);
  });

  test.each([
    ["counts", true, 61_000],
    ["is not a clock that was set", false, 1000],
  ])("of the computer %s", async (_, isSuspend, ms) => {
    const { timer, holdSpace, wait, send, solves, outside } = await launchTimer("timer.real");
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    await holdSpace(300);
    if (isSuspend) await send("suspended");
    wait(1000);
    vi.setSystemTime(Date.now() + 61_000);
    timer.spaceBar.stop(outside.now);
    expect(await solves()).toMatchObject([{ ms }]);
  });
});

test("a device's own reading is the time, and Space serves again when it has gone", async () => {
  const { timer, solves, holdSpace, timeRealCube } = await launchTimer("timer.real");
  const isConnected = signal(true);
  timer.addInput({ serves: () => isConnected.value, instruction: () => undefined });
  await holdSpace(300);
  expect(timer.attempts.isUnderway.value).toBe(false);
  timer.attempts.begin(1000);
  timer.attempts.turn(algorithm("R"), 2000);
  timer.attempts.turn(algorithm("U"), 2500);
  timer.attempts.finish(2500, { ms: 512 });
  expect(await solves()).toMatchObject([{ session: "real-333", ms: 512, moves: "R U", times: "0 500" }]);
  isConnected.value = false;
  expect((await timeRealCube(700)).ms).toBe(700);
});

test("the scrambles that waited in version 1 still wait", () => {
  const waiting = { puzzle: "333", scrambles: ["R U", "F"] };
  const stored = { format: TIMER.name, version: 1, recentSessions: [], waiting };
  expect(readLabelled(TIMER, stored).value.waiting).toEqual([waiting]);
});
