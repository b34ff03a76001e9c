import fc from "fast-check";
import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { beginAttempt, withTurns } from "../../../src-renderer/core/game/attempt";
import { elapsed, formatClock, formatResult, started, stopped } from "../../../src-renderer/core/game/clock";
import { DNF, resultOf, rollingAverages } from "../../../src-renderer/core/game/statistics";
import { figuresOf, pageOf } from "../../../src-renderer/shared/records-overview";
import { aRecord } from "../records";
import "../arbitraries";

const average = (results) => rollingAverages(results, results.length).at(-1);

test("a single is cut to hundredths, and an average is rounded", () => {
  expect(formatResult(resultOf({ ms: 59_997, penalty: "none" }))).toBe("59.99");
  expect(formatResult(resultOf({ ms: 59_997, penalty: "+2" }))).toBe("1:01.99");
  expect(formatResult(average([2000, 2810, 2811, 2811, 4000]))).toBe("28.11");
});

test.each([
  [5, 1],
  [12, 1],
  [100, 5],
])("an average of %i bears %i DNFs and no more", (count, dropped) => {
  const withDnfs = (dnfs) => average([...Array(dnfs).fill(DNF), ...Array(count - dnfs).fill(1000)]);
  expect([withDnfs(dropped), withDnfs(dropped + 1)]).toEqual([1000, DNF]);
});

test("rolling averages equal sorting each window afresh", () => {
  const anyResults = fc.array(
    fc.oneof({ weight: 20, arbitrary: fc.integer({ min: 500, max: 560 }) }, fc.constant(DNF)),
    { maxLength: 160, size: "max" },
  );
  fc.assert(
    fc.property(anyResults, fc.constantFrom([5, 1], [12, 1], [100, 5]), (results, [count, dropped]) => {
      const plain = results.map((_, last) => {
        if (last < count - 1) return Number.NaN;
        const kept = [...Float64Array.from(results.slice(last + 1 - count, last + 1)).sort()].slice(
          dropped,
          -dropped,
        );
        return Math.round(kept.reduce((sum, result) => sum + result) / kept.length);
      });
      expect([...rollingAverages(results, count)]).toEqual(plain);
    }),
  );
});

test("an assisted solve is listed, and counts for nothing", () => {
  const records = [10, 20, 1, 30, 40, 50].map((seconds, index) =>
    aRecord(index, { ms: seconds * 1000, assisted: seconds === 1 }),
  );
  const { statistics, chart } = figuresOf(records);
  expect(statistics).toMatchObject({
    best: 1000,
    mean: 3000,
    averages: [{ current: 3000, best: 3000 }, { count: 12 }, { count: 100 }],
  });
  expect(chart[0]).toEqual([1, 2, 4, 5, 6]);
  expect(pageOf(records, 0).map(({ number }) => number)).toEqual([6, 5, 4, 3, 2, 1]);
});

test.each([
  [14_999, "none"],
  [15_000, "+2"],
  [16_999, "+2"],
  [17_000, "dnf"],
])("a first turn after %i ms of inspection gets %s", (wait, penalty) => {
  const looked = withTurns(beginAttempt(3, [], 500), algorithm("y"), 900);
  expect(looked.startedAt).toBeUndefined();
  const turned = withTurns(withTurns(looked, algorithm("R"), 500 + wait), algorithm("U"), 750 + wait);
  expect(turned).toMatchObject({ penalty, times: [0, 0, 250] });
});

test("without inspection the player may look for any time", () => {
  expect(withTurns(beginAttempt(3, []), algorithm("R"), 1e6).penalty).toBe("none");
});

test("a stopped clock loses no time and gains none", () => {
  const paused = stopped(started({ banked: 1000 }, 50), 2050);
  expect([elapsed(paused, 9999), elapsed(started(paused, 10_000), 10_500)]).toEqual([3000, 3500]);
  expect([42_900, 725_000, 3_723_000].map(formatClock)).toEqual(["0:42", "12:05", "1:02:03"]);
});
