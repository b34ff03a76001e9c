import { describe, expect, onTestFinished, test, vi } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { reviewOf } from "../../../src-renderer/core/review/review";
import { formatSingle } from "../../../src-renderer/core/timer/result";
import { Study } from "../../../src-renderer/features/review/study";
import { newDisk } from "../app/stand-in";
import { aSolve } from "./solves";
import { launchTimer } from "./timer-place";

describe("a real cube", () => {
  test("starts only after Space is held, and is recorded with the scramble on show", async () => {
    const { timer, holdSpace, timeRealCube, copied, outside } = await launchTimer("timer.real");
    await holdSpace(299);
    expect(timer.attempts.isUnderway.value).toBe(false);
    const scramble = await copied("edit.copyScramble");
    expect(await timeRealCube(5729)).toMatchObject({ session: "real-333", ms: 5729, scramble, moves: "" });
    expect(await copied("edit.copyScramble")).not.toBe(scramble);
    expect(outside.isTiming).toBe(false);
  });

  test("keeps its result through stray keys, and through a tap on Space", async () => {
    const { timer, press, holdSpace, timeRealCube } = await launchTimer("timer.real");
    await timeRealCube(5729);
    await press("R", "Escape");
    await holdSpace(50);
    expect(formatSingle(timer.records.last.value)).toBe("5.72");
  });

  test("is a DNF if Esc or another place ends it", async () => {
    const { holdSpace, wait, press, run, solves } = await launchTimer("timer.real");
    for (const leave of [() => press("Escape"), () => run("place.play")]) {
      await holdSpace(300);
      wait(1000);
      await leave();
    }
    expect(await solves()).toMatchObject(Array(2).fill({ penalty: "dnf", ms: 1000 }));
  });

  test("celebrates only a personal best", async () => {
    const { app, timeRealCube, messages } = await launchTimer("timer.real");
    for (const ms of [9000, 9500]) await timeRealCube(ms);
    expect(app.celebrations.value).toBe(0);
    await timeRealCube(8000);
    expect([app.celebrations.value, messages()]).toEqual([1, ["A new best! single 8.00"]]);
    await timeRealCube(20_000);
    expect(messages()).toEqual([]);
  });

  test("does not carry its offer to undo into another place", async () => {
    const { messages, run, timeRealCube } = await launchTimer("timer.real");
    await timeRealCube(3720);
    await run("timer.delete");
    expect(messages()).toHaveLength(1);
    await run("place.play");
    expect(messages()).toEqual([]);
  });

  test("takes +2, DNF and deletion by key, and undoes them in order", async () => {
    const { timer, press, timeRealCube } = await launchTimer("timer.real");
    await timeRealCube(3720);
    const shown = [];
    for (const key of ["Alt+2", "Alt+3", "Alt+Z", "Mod+Z", "Mod+Z", "Mod+Z", "Mod+Y"]) {
      await press(key);
      shown.push(timer.records.last.value && formatSingle(timer.records.last.value));
    }
    expect(shown).toEqual(["5.72+", "DNF", undefined, "DNF", "5.72+", "3.72", "5.72+"]);
  });

  test("keeps a DNF that has no time, which would otherwise be a best of 0.00", async () => {
    const { timer, press, messages, solves } = await launchTimer("timer.real");
    timer.attempts.addTyped({ ms: 0, penalty: "dnf" });
    await press("Alt+3", "Alt+2");
    expect([(await solves())[0].penalty, messages()]).toEqual([
      "dnf",
      ["This DNF has no time, so it stays a DNF."],
    ]);
  });

  test("closes a solve's details on Esc, and any sheet when a solve begins", async () => {
    const { app, timer, press, run, holdSpace } = await launchTimer("timer.real");
    timer.opened.value = { id: "any" };
    await press("Escape");
    expect(timer.opened.value).toBeUndefined();
    await run("records.sessions");
    await holdSpace(300);
    expect([timer.attempts.isRunning.value, app.sheet.value]).toEqual([true, undefined]);
  });

  test("times a pasted scramble, and refuses nonsense", async () => {
    const { paste, messages, timeRealCube } = await launchTimer("timer.real");
    await paste("1. R U2’ F");
    await paste("R U banana");
    expect(messages()).toHaveLength(1);
    expect((await timeRealCube(1000)).scramble).toBe("R U2 F");
  });
});

test("the scrambles of a pasted list are timed in turn", async () => {
  const { paste, timeRealCube } = await launchTimer("timer.real");
  await paste("1. 9.00   R U F\n2. (5.72+)   L D B2");
  expect([(await timeRealCube(1000)).scramble, (await timeRealCube(1000)).scramble]).toEqual([
    "R U F",
    "L D B2",
  ]);
});

test("pasted scrambles wait while another size is looked at, or an old solve is tried again", async () => {
  const { timer, paste, press, timeRealCube } = await launchTimer("timer.real");
  await paste("1. 9.00   R U F\n2. 8.00   L D B2\n3. 7.00   F2 U");
  const first = await timeRealCube(1000);
  await press("Mod+2");
  await paste("R U2");
  await press("Mod+3");
  await timer.retry(first);
  for (const scramble of ["R U F", "L D B2", "F2 U"])
    expect((await timeRealCube(1000)).scramble).toBe(scramble);
  await press("Mod+2");
  expect(timer.scrambles.next.value).toBe("R U2");
});

test("scrambles that are waiting, ours or pasted, outlast a restart", async () => {
  const first = await launchTimer("timer.real");
  const ours = await first.copied("edit.copyScramble");
  const second = await launchTimer("timer.real", { disk: first.disk });
  expect((await second.timeRealCube(1000)).scramble).toBe(ours);

  await second.paste("1. 9.00   R U F\n2. 8.00   L D B2\n3. 7.00   F2 U");
  await second.timeRealCube(1000);
  const { timeRealCube } = await launchTimer("timer.real", { disk: first.disk });
  expect((await timeRealCube(1000)).scramble).toBe("L D B2");
  expect((await timeRealCube(1000)).scramble).toBe("F2 U");
  expect([ours, "R U F", "L D B2", "F2 U"]).not.toContain((await timeRealCube(1000)).scramble);
});

describe("inspection", () => {
  const settings = { inspection: true };

  test("of 15 seconds costs two", async () => {
    const { holdSpace, wait, timeRealCube } = await launchTimer("timer.real", { settings });
    await holdSpace(0);
    wait(14_700);
    expect(await timeRealCube(3720)).toMatchObject({ ms: 3720, penalty: "+2" });
  });

  test.each(["timer.real", "timed.start"])(
    "calls 8 and 12 seconds, and records a DNF at 17 (%s)",
    async (command) => {
      const { timer, press, holdSpace, solves } = await launchTimer(command, { settings });
      await press("Escape");
      await timer.scrambles.whenReady();
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      onTestFinished(() => vi.useRealTimers());
      await holdSpace(0);
      const calls = [7999, 1, 4000, 5000].map(
        (ms) => vi.advanceTimersByTime(ms) && timer.attempts.call.value,
      );
      expect(calls).toEqual([undefined, 8, 12, undefined]);
      expect(await solves()).toMatchObject([{ penalty: "dnf", ms: 0 }]);
    },
  );
});

describe("the cube on the screen", () => {
  async function scrambledBy(scramble) {
    const mofang = await launchTimer("timed.start");
    await mofang.paste(scramble);
    return mofang;
  }

  test("is timed from its first turn, keeps its result, and is scrambled again by Space", async () => {
    const { timer, pressMoves, press, wait, solves, copied, outside } = await scrambledBy("R U");
    await pressMoves("y y'");
    wait(5000);
    await pressMoves("U'");
    expect(outside.isTiming).toBe(true);
    wait(1234);
    await pressMoves("R' F");
    expect(await solves()).toMatchObject([
      {
        session: "virtual-333",
        ms: 1234,
        scramble: "R U",
        moves: "y y' U' R'",
        times: "0 0 0 1234",
        assisted: false,
      },
    ]);
    expect(timer.records.last.value.ms).toBe(1234);
    const next = await copied("edit.copyScramble");
    await press("Space");
    expect(timer.attempts.current.value.scramble).toBe(next);
  });

  test("is assisted by undo and by pasted moves", async () => {
    const { pressMoves, run, paste, solves } = await scrambledBy("R U");
    await pressMoves("F");
    await run("edit.undo");
    await pressMoves("U' R'");
    await paste("R U");
    await paste("U' R'");
    expect(await solves()).toMatchObject([{ assisted: true }, { assisted: true }]);
  });

  test("costs nothing if it is left before its first turn", async () => {
    const { run, solves } = await launchTimer("timed.start");
    await run("timed.start");
    await run("place.play");
    expect(await solves()).toEqual([]);
  });
});

describe("sessions", () => {
  test("follow the size and the kind, and the last is there after a restart", async () => {
    const { timer, press, run, disk } = await launchTimer("timer.real");
    await timer.records.storeSession({ id: "oh", name: "Left hand", puzzle: "333oh", kind: "real" });
    timer.choose("oh");
    const visited = [];
    for (const act of [
      () => press("Mod+2"),
      () => run("timed.start"),
      () => run("timer.real"),
      () => press("Mod+3"),
    ]) {
      await act();
      visited.push(timer.sessions.current.value.id);
    }
    expect(visited).toEqual(["real-222", "virtual-222", "real-222", "oh"]);
    expect((await launchTimer("place.timer", { disk })).timer.sessions.current.value.name).toBe("Left hand");
  });

  test("begin with the records that a player already has", async () => {
    const disk = newDisk();
    await launchTimer("place.play", { disk });
    await disk.records.add(aSolve(1));
    const { timer, solves } = await launchTimer("records.show", { disk });
    await solves();
    expect(timer.records.summary.value.solves).toBe(1);
  });

  test("take an import, whose message says what was not read and offers Undo", async () => {
    const { app, timer, outside, run, messages, solves } = await launchTimer("timer.real");
    outside.fileToImport = "No.;Time;Comment;Scramble;Date\n1;9.00;;R;N/A\n2;what;;U;N/A";
    await run("records.import");
    await expect.poll(() => app.sheet.value).toBeDefined();
    expect(messages()).toEqual(["Added 1 solve in 1 session from csTimer. 1 could not be read."]);
    expect(timer.sessions.current.value.name).toBe("old");
    app.notices.shown.value[0].offer.accept();
    expect([await solves(), timer.sessions.current.value.id]).toEqual([[], "real-333"]);
    expect(app.sheet.value).toBeUndefined();
  });
});

describe("a review", () => {
  test("opens for a pasted reconstruction, and Esc leads back to the clock", async () => {
    const { app, timer, paste, press, state } = await launchTimer("timer.real");
    await paste("Scramble: Rw U 4F\n4F' // centres\nU' Rw'");
    expect([timer.isLent.value, state().length, app.playback.timeline.value.moves.length]).toEqual([
      true,
      96,
      3,
    ]);
    await press("Escape");
    expect([timer.isLent.value, app.desks.timer.playing.value]).toEqual([false, false]);
  });

  test("gives the session its own cube back, after another size was tried again", async () => {
    const { app, press, settled } = await launchTimer("timer.real");
    const solve = { size: 2, scramble: algorithm("R U", 2), moves: algorithm("U' R'", 2) };
    const study = new Study(app, solve, reviewOf(solve), "timer");
    app.queue.enqueue(() => study.tryAgain());
    await settled();
    expect(app.desks.timer.size.value).toBe(2);
    await press("Escape", "Escape");
    expect(app.desks.timer.size.value).toBe(3);
  });
});
