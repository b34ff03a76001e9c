import fc from "fast-check";
import { expect, test } from "vitest";
import { averageAsText } from "../../../src-renderer/core/timer/average-text";
import { rollingAverages } from "../../../src-renderer/core/timer/averages";
import { histogramOf } from "../../../src-renderer/core/timer/histogram";
import { DNF, formatResult, formatSingle, readTypedTime } from "../../../src-renderer/core/timer/result";
import { Statistics } from "../../../src-renderer/core/timer/statistics";
import { aSolve } from "./solves";
import "../arbitraries";

const average = (results) => rollingAverages(results, results.length).at(-1);
const DROPPED = [
  [3, 0],
  [5, 1],
  [12, 1],
  [50, 3],
  [100, 5],
];

test.each([
  [59_997, "none", "59.99"],
  [3729, "+2", "5.72+"],
  [59_997, "+2", "1:01.99+"],
  [599_999, "none", "9:59.99"],
  [608_999, "none", "10:08"],
  [598_500, "+2", "10:00+"],
  [3_723_900, "none", "1:02:03"],
  [5000, "dnf", "DNF"],
])("%i ms with the penalty %s is %s", (ms, penalty, written) => {
  expect(formatSingle({ ms, penalty })).toBe(written);
});

test("an average is rounded, from ten minutes to seconds", () => {
  expect(formatResult(average([2000, 2810, 2811, 2811, 4000]))).toBe("28.11");
  expect(formatResult(average([60_000, 60_100, 60_100]))).toBe("10:01");
});

test.each(DROPPED)("an average of %i bears %i DNFs and no more", (count, dropped) => {
  const withDnfs = (dnfs) => average([...Array(dnfs).fill(DNF), ...Array(count - dnfs).fill(1000)]);
  expect([withDnfs(dropped), withDnfs(dropped + 1)]).toEqual([1000, DNF]);
});

test("rolling averages equal sorting each window afresh", () => {
  const anyResult = fc.oneof({ weight: 20, arbitrary: fc.integer({ min: 500, max: 560 }) }, fc.constant(DNF));
  const anyResults = fc.array(anyResult, { maxLength: 160, size: "max" });
  fc.assert(
    fc.property(anyResults, fc.constantFrom(...DROPPED), (results, [count, dropped]) => {
      const plain = results.map((_, last) => {
        if (last < count - 1) return Number.NaN;
        const sorted = Float64Array.from(results.slice(last + 1 - count, last + 1)).sort();
        const kept = sorted.slice(dropped, count - dropped);
        return Math.round(kept.reduce((sum, result) => sum + result) / kept.length);
      });
      expect(rollingAverages(results, count)).toEqual(plain);
    }),
  );
});

test("figures that are brought up to date equal those worked out afresh", () => {
  const anySolve = fc.record({
    ms: fc.nat(9000),
    penalty: fc.constantFrom("none", "none", "+2", "dnf"),
    assisted: fc.boolean(),
  });
  const anyChanges = fc.array(fc.tuple(fc.nat(), fc.option(anySolve, { freq: 2 })), { maxLength: 6 });
  const figuresOf = (statistics) => [statistics.summary, statistics.rows(0, 300)];
  fc.assert(
    fc.property(fc.array(anySolve, { maxLength: 250, size: "max" }), anyChanges, (first, changes) => {
      const solves = first.map((change, index) => aSolve(index, change));
      const updated = new Statistics(solves);
      for (const [anywhere, added] of changes) {
        const index = anywhere % (solves.length + 1);
        if (added) {
          solves.splice(index, 0, aSolve(anywhere, added));
          updated.insert(index, solves[index]);
        } else if (solves.splice(index, 1).length > 0) updated.remove(index);
      }
      expect(figuresOf(updated)).toEqual(figuresOf(new Statistics(solves)));
    }),
  );
});

test("the latest single is compared with the one before, unless either is a DNF", () => {
  const differenceOf = (...changes) =>
    new Statistics(changes.map((change, index) => aSolve(index, change))).summary.difference;
  expect(differenceOf({ ms: 9000 }, { ms: 6480, penalty: "+2" })).toBe(-52);
  expect([differenceOf({}), differenceOf({ penalty: "dnf" }, {})]).toEqual([undefined, undefined]);
});

test("an assisted solve is listed, and counts for nothing", () => {
  const statistics = new Statistics(
    [10, 20, 1, 30, 40, 50].map((seconds, index) =>
      aSolve(index, { ms: seconds * 1000, assisted: seconds === 1 }),
    ),
  );
  const { mean, figures } = statistics.summary;
  expect(mean).toBe(3000);
  expect(figures.flatMap(({ best }) => best?.result ?? [])).toEqual([1000, 2000, 3000]);
  expect(statistics.rows(0, 4).map(({ number, results }) => [number, results])).toEqual([
    [6, { 1: 5000, 3: 4000, 5: 3000 }],
    [5, { 1: 4000, 3: 3000 }],
    [4, { 1: 3000, 3: 2000 }],
    [3, {}],
  ]);
});

test("an average copies with its scrambles, and its dropped results in brackets", () => {
  const changes = [
    { ms: 9000 },
    { ms: 3720, penalty: "+2" },
    { penalty: "dnf" },
    { ms: 4000, comment: "skip" },
    { ms: 7000 },
  ];
  const statistics = new Statistics(changes.map((change, index) => aSolve(index, change)));
  expect(averageAsText(statistics.averageAt("solve-4", 5)).split("\n")).toEqual([
    "ao5: 7.24",
    "",
    "1. 9.00   R U",
    "2. 5.72+   R U",
    "3. (DNF(0.90))   R U",
    "4. (4.00)[skip]   R U",
    "5. 7.00   R U",
  ]);
});

test("a histogram holds every finished solve, and one forgotten clock does not flatten it", () => {
  const results = [...Array(200).keys()].map((index) => 1000 + index * 5);
  expect(histogramOf([...results, 90_000, DNF])).toEqual({
    start: 1000,
    width: 100,
    counts: [...Array(9).fill(20), 21],
  });
});

test.each([
  ["12.34", 12_340, "none"],
  ["1234", 12_340, "none"],
  ["10234", 62_340, "none"],
  ["45", 45_000, "none"],
  [" 1:02,3 ", 62_300, "none"],
  ["１２。３４", 12_340, "none"],
  ["7.72+", 5720, "+2"],
  ["5.72+2", 5720, "+2"],
  ["dnf", 0, "dnf"],
  ["DNF(9.5)", 9500, "dnf"],
])("the typed time %s is read", (typed, ms, penalty) => {
  expect(readTypedTime(typed)).toEqual({ ms, penalty });
});

test.each(["", "0", "-3", "1:75", "1.5+", "fast", "1.2.3"])("“%s” is no time", (typed) => {
  expect(readTypedTime(typed)).toBeUndefined();
});
