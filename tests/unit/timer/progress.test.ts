import { describe, expect, test } from "vitest";
import { dayOf } from "../../../src-renderer/core/day";
import { aSolve, newRecords } from "./solves";
import { launchTimer } from "./timer-place";

const like = { id: "real-333", name: "3×3", puzzle: "333", kind: "real" };
const scope = { like, isAlone: false };
const DAY_MS = 86_400_000;

/** Each session is given as its seconds; each solve is on the day after the one before. */
function recordsWith(sessions, change = (_) => ({})) {
  const records = newRecords();
  let number = 0;
  for (const [session, times] of Object.entries(sessions))
    for (const seconds of times) {
      const date = 1.7e12 + number * DAY_MS;
      records.addSolve(
        aSolve(number, { session, date, ms: Math.round(seconds * 1000), ...change(number++) }),
      );
    }
  return records;
}
const falling = (from, count) => Array.from({ length: count }, (_, at) => from - at / 10);

describe("an event across its sessions", () => {
  const records = () =>
    recordsWith({
      old: [30, 25, 26, 20, 21, 22],
      "real-333": [24, 19, 19, 23, 18],
      "virtual-333": [5],
      "play-333": [4],
    });

  test("has the history of its bests, each average within one session, and its days", () => {
    const { bests, days, solves, change } = records().readProgress(scope);
    const results = bests.map(({ count, history }) => [count, history.map(({ result }) => result)]);
    expect(Object.fromEntries(results)).toMatchObject({
      1: [3000, 2500, 2000, 1900, 1800],
      5: [2400, 2267, 2033],
    });
    expect([solves, Object.keys(days).length, days[dayOf(1.7e12)]]).toEqual([11, 11, 1]);
    expect(change).toMatchObject({ count: 5, first: { result: 2400 }, latest: { result: 2033 } });
  });

  test("is sorted and searched", () => {
    const found = recordsWith({ old: [30, 25], "real-333": [25.5, 19] }, (at) => ({
      comment: at ? "" : "A Pop",
    }));
    const seconds = (words, order = "date", isRising = false) =>
      found
        .findSolves({ scope, query: { words, order, isRising }, skip: 0, count: 9 })
        .rows.map(({ solve }) => solve.ms / 1000);
    expect([seconds(""), seconds("", 1, true)]).toEqual([
      [19, 25.5, 25, 30],
      [19, 25, 25.5, 30],
    ]);
    expect([seconds("pop"), seconds("25"), seconds(dayOf(1.7e12 + DAY_MS)), seconds("3×3")]).toEqual([
      [30],
      [25.5, 25],
      [25],
      [19, 25.5],
    ]);
  });

  test("follows a change, and can be narrowed to one session", () => {
    const edited = records();
    expect(edited.readProgress({ like, isAlone: true }).solves).toBe(5);
    edited.editSolve({ id: "solve-10", edit: { deleted: true } });
    expect(edited.readProgress({ like, isAlone: true }).solves).toBe(4);
  });
});

test("a trend has a bounded number of points, and a span of it has every solve", () => {
  const records = newRecords();
  records.import(
    JSON.stringify({
      session1: falling(400, 3500).map((seconds, at) => [[0, seconds * 1000], "", "", 1.7e9 + at * 60]),
    }),
  );
  const whole = records.readTrend({ scope, span: {} });
  expect(whole.places.length).toBeLessThan(1502);
  expect([whole.places[0], whole.places.at(-1)]).toEqual(whole.extent);
  const { places, series } = records.readTrend({ scope, span: { from: 1.7e12, to: 1.7e12 + 60_000 * 19 } });
  expect([places.length, series.map(({ count }) => count), series[0].results[19]]).toEqual([
    20,
    [1, 5, 12],
    39_810,
  ]);
});

test("solves without dates are charted by their number", () => {
  const { isByDate, places } = recordsWith({ "real-333": [3, 2, 1] }, () => ({ date: undefined })).readTrend({
    scope,
    span: {},
  });
  expect([isByDate, places]).toEqual([false, [1, 2, 3]]);
});

test("a mistyped time is pointed out with what it adds to the mean, and a beginner's slow start is not", () => {
  const start = [300, 240, 200, 150, 120, 90, 70, 60, 50, 40, 35, 30];
  const records = recordsWith({ "real-333": [...start, ...falling(24, 20), 9999.99, ...falling(22, 17)] });
  const outlier = records.findOutlier("real-333");
  const { mean, outliers } = records.readProgress(scope);
  records.editSolve({ id: outlier.solve, edit: { deleted: true } });
  expect(outliers).toEqual([outlier]);
  expect(Math.abs(mean - outlier.adds - records.readProgress(scope).mean)).toBeLessThan(1);
  expect(records.findOutlier("real-333")).toBeUndefined();
});

test("on Progress no key starts the clock or turns the cube, and Esc leads back", async () => {
  const { app, timer, press, run, holdSpace } = await launchTimer("timer.real");
  await run("records.progress");
  await holdSpace(500);
  await press("1");
  expect([timer.attempts.isUnderway.value, timer.typedResult.text.value]).toEqual([false, undefined]);
  await press("Escape");
  expect(timer.page.value).toBeUndefined();
  await run("timed.start");
  await run("records.progress");
  expect([timer.attempts.isUnderway.value, app.places.current.value.showsGame()]).toEqual([false, false]);
});

test("a deleted session can be brought back by Undo after more solves", async () => {
  const { timer, run, timeRealCube, solves } = await launchTimer("timer.real");
  await timeRealCube(9000);
  await timer.records.deleteSession(timer.sessions.current.value);
  await timeRealCube(8000);
  await run("edit.undo");
  expect(await solves()).toMatchObject([{ ms: 9000 }, { ms: 8000 }]);
});
