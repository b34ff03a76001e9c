import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { averageOf, possibleAverages } from "../../../src-renderer/core/timer/averages";
import { DNF } from "../../../src-renderer/core/timer/result";
import { neededFor, standingIn } from "../../../src-renderer/core/timer/round";
import { launchTimer } from "./timer-place";

describe("a round's standing", () => {
  test("after four solves has the possible averages and what the goal needs", () => {
    const standing = standingIn({ format: "ao5", goal: 1200 }, [1234, 1100, 1350, 1011]);
    expect(standing).toMatchObject({ isOver: false, possible: { best: 1115, worst: 1228 }, needed: 1267 });
  });

  test.each([
    [[900, DNF, 1000, 1100], { best: 1000, worst: DNF }],
    [[900, DNF, DNF, 1100], { best: DNF, worst: DNF }],
  ])("counts DNFs in what is possible: %j", (four, possible) => {
    expect(possibleAverages(four)).toEqual(possible);
  });

  test("needs exactly the slowest time that reaches the goal", () => {
    const result = fc.oneof({ arbitrary: fc.integer({ min: 300, max: 3000 }), weight: 9 }, fc.constant(DNF));
    const before = fc.oneof(fc.tuple(result, result), fc.tuple(result, result, result, result));
    fc.assert(
      fc.property(before, fc.integer({ min: 300, max: 3000 }), (results, goal) => {
        const needed = neededFor(goal, results);
        const reaches = (last) => averageOf([...results, last]) <= goal;
        if (typeof needed === "number") return reaches(needed) && !reaches(needed + 1);
        return needed === "anything" ? reaches(DNF) : !reaches(1);
      }),
      { seed: 27, numRuns: 500 },
    );
  });

  test.each([
    ["ao5", [2000, DNF], true],
    ["ao5", [DNF, 1999], false],
    ["mo3", [2000], true],
    ["bo3", [1999], false],
  ])("in %s after %j has missed a cut-off of 20: %s", (format, results, missed) => {
    expect(standingIn({ format, cutOff: 2000 }, results)).toMatchObject({
      isOver: missed,
      missedCutOff: missed,
    });
  });

  test.each([
    ["ao5", [1000, 6000, 1200, 1100, 1300], 1200],
    ["mo3", [1000, 6000, 1200], DNF],
    ["bo3", [DNF, 6000, 5999], 5999],
  ])("ranks %s, with a DNF at the time limit", (format, results, result) => {
    expect(standingIn({ format, timeLimit: 6000 }, results)).toMatchObject({ isOver: true, result });
  });
});

describe("a round in the Timer", () => {
  async function inRound(rules, options = {}) {
    const mofang = await launchTimer("timer.real", options);
    if (rules) mofang.timer.rounds.begin(rules);
    return { ...mofang, rounds: mofang.timer.rounds };
  }

  test("is inspected, follows penalties and deletions, outlasts a restart, and ends", async () => {
    const { rounds, holdSpace, timeRealCube, press, solves, disk, wait } = await inRound({ format: "mo3" });
    for (const ms of [10_000, 11_000]) {
      await holdSpace(0);
      wait(5000);
      expect(await timeRealCube(ms)).toMatchObject({ inspectionMs: 5300 });
    }
    await press("Alt+2");
    await expect.poll(() => rounds.standing.value.results).toEqual([1000, 1300]);
    await press("Alt+Z");
    await solves();

    const later = await inRound(undefined, { disk });
    await expect.poll(() => later.rounds.standing.value.results).toEqual([1000]);
    await later.typeResult("1200");
    await later.typeResult("1400");
    expect(later.rounds.standing.value).toMatchObject({ isOver: true, result: 1200 });
    await later.holdSpace(300);
    expect(later.timer.attempts.isUnderway.value).toBe(false);
    await later.run("round.end");
    expect([later.rounds.rules.value, (await later.solves()).length]).toEqual([undefined, 3]);
  });

  test("stops an attempt at the time limit", async () => {
    const { timer, solves, messages } = await inRound({ format: "ao5", timeLimit: 3000 });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    timer.attempts.start(0);
    vi.advanceTimersByTime(30_000);
    expect(messages()).toEqual(["Stop: the time limit is 30."]);
    expect(await solves()).toMatchObject([{ ms: 30_000, penalty: "dnf" }]);
  });
});
