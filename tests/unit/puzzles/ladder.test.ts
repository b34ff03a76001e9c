import { expect, test } from "vitest";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { dailyPuzzle } from "../../../src-renderer/core/puzzles/daily";
import { deal } from "../../../src-renderer/core/puzzles/deal";
import { CHAPTER_IDS, LADDER } from "../../../src-renderer/core/puzzles/ladder";
import { isSolvedBy } from "../../../src-renderer/core/puzzles/line";
import { goalOf, KINDS, masked, rulesOf, startOf } from "../../../src-renderer/core/puzzles/puzzle";
import { Search } from "../../../src-renderer/core/puzzles/search";
import { distance, RULES } from "./oracle";

test.each(CHAPTER_IDS)("every par of the chapter %s is the shortest solution", (chapter) => {
  for (const puzzle of LADDER.filter((rung) => rung.chapter === chapter)) {
    expect(distance(puzzle, puzzle.par - 1), `${puzzle.id} has a shorter solution`).toBeUndefined();
    const { size, turns } = RULES[puzzle.kind];
    const solution = new Search(puzzle).solve(startOf(puzzle), puzzle.par);
    expect(distance(puzzle, 0, solution), `${puzzle.id} is not solved at par`).toBe(0);
    expect(isSolvedBy(puzzle, solution)).toBe(true);
    const names = formatMoves(size, solution).split(" ");
    expect(names).toHaveLength(puzzle.par);
    if (size === 3) expect(turns).toEqual(expect.arrayContaining(names));
    else if (puzzle.kind === "bigHalfTurns") expect(names.filter((name) => !name.endsWith("2"))).toEqual([]);
  }
});

test("the proof finds a par that is too high", () => {
  expect(distance({ kind: "cube", setup: "R L U2 R' L'" }, 5)).toBe(5);
  expect(distance({ kind: "cube", setup: "R U U' R" }, 3)).toBe(1);
  expect(distance({ kind: "pocket", setup: "R L'" }, 1)).toBe(0);
  expect(distance({ kind: "cross", setup: "R' D R F2" }, 3)).toBe(1);
});

test("the ladder opens with one turn, climbs gently, and has no puzzle twice", () => {
  expect(LADDER.length).toBeGreaterThanOrEqual(120);
  expect(LADDER[0].par).toBe(1);
  const highestBefore = (number) => Math.max(0, ...LADDER.slice(0, number - 1).map(({ par }) => par));
  expect(LADDER.slice(0, 120).filter(({ par, number }) => par > highestBefore(number) + 1)).toEqual([]);
  const tasks = LADDER.map(
    (rung) => rung.kind + masked(rulesOf(rung.kind).goal, startOf(rung)) + goalOf(rung),
  );
  expect(new Set(tasks).size).toBe(LADDER.length);
});

test.each(KINDS)("a %s puzzle is dealt at its true par", (kind) => {
  const [least] = rulesOf(kind).pars;
  for (const par of [least, least + 1, least + 3])
    expect(distance(deal(kind, par, seededRandom(par)), par)).toBe(par);
});

test("a week's puzzles of the day are the same for everyone, and at their true par", () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((date) => dailyPuzzle(`2027-03-0${date}`));
  expect(week.map(({ setup }) => setup)).toMatchInlineSnapshot(`
    [
      "F2 L B'",
      "R' F U",
      "D R' D' R2 D2 R' D F D2 F' B' D B D R D2 R2 D' R L D2 L' F R' L B",
      "U2 R2 D2 F2",
      "3Rw 3Fw2 3Uw' R2",
      "U R' U' R U'",
      "D2 F2 L U2 R",
    ]
  `);
  expect(week.map((puzzle) => distance(puzzle, puzzle.par))).toEqual([3, 3, 4, 4, 4, 5, 5]);
});
