import { expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { daysOfMonth, weekdayOf } from "../../../src-renderer/core/day";
import { NO_PROGRESS, nearLevel, withLevel } from "../../../src-renderer/core/puzzles/progress";
import { longestStreak, mergedDays, streakOf } from "../../../src-renderer/core/puzzles/streak";

const solved = (zone, ...days) => Object.fromEntries(days.map((day) => [day, { zone }]));
const NEW_YEAR = solved(0, "2026-12-30", "2026-12-31", "2027-01-01");

test.each([
  ["on its last day", NEW_YEAR, "2027-01-01", 0, 3],
  ["on the day after", NEW_YEAR, "2027-01-02", 0, 3],
  ["after a missed day", NEW_YEAR, "2027-01-03", 0, 0],
  ["after a flight east has skipped a date", NEW_YEAR, "2027-01-03", 780, 3],
  ["going on after that flight", { ...NEW_YEAR, ...solved(780, "2027-01-03") }, "2027-01-04", 780, 4],
  ["after a flight west", NEW_YEAR, "2026-12-31", -600, 3],
  ["from one side of the date line to the other", solved(-720, "2027-01-01"), "2027-01-04", 840, 1],
  ["with the clock set back years", NEW_YEAR, "2001-01-01", 0, 3],
  ["after a solve while it was set back", { ...NEW_YEAR, ...solved(0, "2001-01-01") }, "2001-01-01", 0, 3],
  ["after a solve while it was set ahead", { ...NEW_YEAR, ...solved(0, "2031-05-05") }, "2027-01-02", 0, 3],
  [
    "with a missed day made up",
    { ...NEW_YEAR, ...solved(0, "2027-01-03", "2027-01-02") },
    "2027-01-03",
    0,
    5,
  ],
])("a streak %s", (_, days, day, zone, length) => {
  expect(streakOf(days, { day, zone })).toBe(length);
  expect(longestStreak(days)).toBeGreaterThanOrEqual(Math.max(1, length));
});

test("a day keeps its better results, and one without help is better", () => {
  const puzzle = (turns, helped) => ({ turns, par: 3, helped });
  const scramble = { turns: 90, ms: 70_000, helped: false };
  const merged = (a, b) =>
    mergedDays({ day: { zone: 0, puzzle: a } }, { day: { zone: 60, puzzle: b, scramble } }).day;
  expect(merged(puzzle(5, false), puzzle(3, false))).toEqual({ zone: 0, puzzle: puzzle(3, false), scramble });
  expect(merged(puzzle(5, false), puzzle(3, true)).puzzle).toEqual(puzzle(5, false));
});

test("the calendar knows its months", () => {
  expect(daysOfMonth("2028-03-31", -1).at(-1)).toBe("2028-02-29");
  expect(daysOfMonth("2026-12-30", 1)[0]).toBe("2027-01-01");
  expect(weekdayOf("2026-12-28")).toBe(0);
});

test.each([2, 4, 7])("endless puzzles settle near a player who can find %i turns", (reach) => {
  const random = seededRandom(reach);
  let progress = NO_PROGRESS;
  const pars = Array.from({ length: 60 }, () => {
    const puzzle = nearLevel(progress, random);
    progress = withLevel(progress, puzzle, puzzle.par <= reach);
    return puzzle.par;
  });
  expect(new Set(pars.slice(25))).toEqual(new Set([reach, reach + 1]));
});
