import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { drawScrambled } from "../../../src-renderer/core/timer/drawing";
import { EVENTS, eventOf, rankedCount } from "../../../src-renderer/core/timer/events";
import { judgeSolution } from "../../../src-renderer/core/timer/fewest-moves";
import {
  DNF,
  formatInFull,
  formatResult,
  formatSingle,
  resultOf,
} from "../../../src-renderer/core/timer/result";
import { readTypedResult } from "../../../src-renderer/core/timer/typed-result";
import { readOtherScrambles } from "../../../src-renderer/features/timer/paste-other";
import { launchTimer } from "./timer-place";

const BUNDLE = fileURLToPath(new URL("../../../out/cli/mofang.js", import.meta.url));
const scramble = (...args) =>
  spawnSync(process.execPath, [BUNDLE, "scramble", ...args, "--lang", "en"], {
    encoding: "utf8",
    timeout: 60_000,
  });

/** The Timer in an event's session, with these scrambles waiting. */
async function launchEvent(puzzle, scrambles, options = {}) {
  const mofang = await launchTimer("timer.real", options);
  if (scrambles) mofang.timer.scrambles.use(puzzle, scrambles);
  mofang.timer.chooseEvent(puzzle);
  return mofang;
}

test("the seventeen events of the WCA and the octahedron are scrambled, and the blindfolded rank by the single", () => {
  const held = EVENTS.filter(({ scramble, isRetired }) => scramble && !isRetired).map(({ id }) => id);
  expect(held.toSorted().join(" ")).toBe(
    "222 333 333bf 333fm 333mbf 333oh 444 444bf 555 555bf 666 777 clock fto minx pyram skewb sq1",
  );
  expect(held.filter((id) => rankedCount(id) === 1)).toEqual(["333bf", "444bf", "555bf", "333mbf"]);
});

describe("scramble --event", () => {
  test("prints a library's scrambles one a line, and ends", () => {
    const { stdout, status } = scramble("--event", "minx", "--count", "2");
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^((([RD](\+\+|--) ){10}U'?\s){7}){2}$/)]);
    expect(stdout.split("\n")).toHaveLength(3);
  });

  test.each([
    [["--event", "pyram", "--seed", "1"], "takes no --seed"],
    [["--event", "pyra"], "must be one of"],
    [["--event", "333", "--size", "3"], "not both"],
  ])("refuses %j", (args, cause) => {
    expect(scramble(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});

test.each([
  ["pyram", "u", "u'", 3],
  ["skewb", "R", "R'"],
  ["minx", "U", "U'", 15],
  ["clock", "UR1+", "UR1-"],
  ["sq1", "/", "/"],
  ["fto", "BR", "BR'"],
])(
  "the picture of %s follows its scramble, and needs no styles",
  async (id, turn, undoing, changed = undefined) => {
    const draw = (moves) => drawScrambled(eventOf(id).drawing, moves);
    const [solved, turned] = [await draw(""), await draw(turn)];
    const fills = (svg) => svg.match(/fill="[^"]*"/g);
    const differing = fills(turned).filter((fill, index) => fill !== fills(solved)[index]);
    expect(differing.length).toBeGreaterThan(0);
    if (changed) expect(differing).toHaveLength(changed);
    expect(await draw(`${turn} ${undoing}`)).toBe(solved);
    expect(turned).not.toMatch(/style|undefined/);
    expect(await draw("banana")).toBeUndefined();
  },
);

test.each([
  ["pyram", "ao5: 4.00\r\n\r\n1. 3.50   R U’ l\r\n2. (4.10+)   B L' u\r\n", ["R U' l", "B L' u"]],
  ["sq1", "(1,0) / (-3, 3) /\n(0,-1) / (3,0)", ["(1,0) / (-3,3) /", "(0,-1) / (3,0)"]],
  ["minx", "R++ D-- U\n  R-- D++ U'", ["R++ D-- U\nR-- D++ U'"]],
  ["333mbf", "1) R U Fw\n2) F D", ["1) R U Fw\n2) F D"]],
  ["skewb", "R U banana", { wrong: "R U banana" }],
])("a text pasted into %s gives its scrambles", async (id, text, scrambles) => {
  expect(await readOtherScrambles(text, eventOf(id))).toEqual(scrambles);
});

test.each([
  ["333", "1234", "12.34"],
  ["333", "12.34+4", "16.34++"],
  ["333", "16.34++", "16.34++"],
  ["333fm", "28", "28"],
  ["333fm", "２８ ", "28"],
  ["333fm", "72", "72"],
  ["333fm", "dnf(31)", "DNF(31)"],
  ["333fm", "81", undefined],
  ["333fm", "28+", undefined],
  ["333mbf", "8/10 54:32", "8/10 54:32"],
  ["333mbf", "8 / 10 in 5432", "8/10 54:32"],
  ["333mbf", "2/4 40:00", "2/4 40:00"],
  ["333mbf", "1/2 10:00", "DNF(1/2 10:00)"],
  ["333mbf", "2/5 10:00", "DNF(2/5 10:00)"],
  ["333mbf", "11/10 10:00", undefined],
  ["333mbf", "54:32", undefined],
])("in %s, %j is %s", (puzzle, text, shown) => {
  const timing = readTypedResult(text, puzzle);
  expect(timing && formatInFull({ ...timing, puzzle })).toBe(shown);
});

test("a Square-1's scramble, pasted, is not taken for a list of times", async () => {
  const { timer, paste, messages } = await launchEvent("sq1", ["/"]);
  await paste("(1,0) / (3,3) / (-1,0)");
  expect([timer.scrambles.next.value, messages()]).toEqual(["(1,0) / (3,3) / (-1,0)", []]);
});

describe("multi-blind", () => {
  test("ranks by points, then time, then cubes missed", () => {
    const ranked = ["10/11 59:00", "8/8 40:00", "9/10 40:00", "8/8 40:01", "2/2 1:00", "2/4 0:30"];
    const results = ranked.map((text) => resultOf(readTypedResult(text, "333mbf")));
    expect(results.toSorted((a, b) => a - b).map(formatResult)).toEqual(ranked);
  });

  test("loses nothing of a result in its number", () => {
    const attempt = fc.tuple(fc.integer({ min: 2, max: 99 }), fc.nat(99), fc.nat(4_000_000));
    fc.assert(
      fc.property(attempt, ([attempted, solved, ms]) => {
        const result = resultOf({
          ms,
          penalty: "none",
          cubes: { solved: Math.min(solved, attempted), attempted },
        });
        return (
          result === DNF || formatResult(result).startsWith(`${Math.min(solved, attempted)}/${attempted} `)
        );
      }),
      { seed: 27 },
    );
  });

  test("has a scramble for each cube, splits off the memorising, asks what is solved, and has no averages", async () => {
    const { timer, holdSpace, wait, tap, typeResult, solves } = await launchEvent("333mbf");
    timer.scrambles.setCubeCount(3);
    expect((await timer.scrambles.whenReady()).split("\n")).toHaveLength(3);
    await holdSpace(300);
    for (const ms of [600_000, 300_000]) {
      wait(ms);
      tap();
    }
    await typeResult("2");
    expect(await solves()).toMatchObject([{ phases: [600_000], cubes: { solved: 2, attempted: 3 } }]);
    for (const text of ["3/3 20:00", "2/2 9:00"]) await typeResult(text);
    await solves();
    const bests = timer.records.summary.value.figures.flatMap(({ best }) =>
      best ? formatResult(best.result) : [],
    );
    expect(bests).toEqual(["3/3 20:00"]);
  });
});

describe("Fewest Moves", () => {
  const SCRAMBLE = "R' U' F D2 L R' U' F";

  test.each([
    ["F' U L' R D2 F' U R", 8, "solved"],
    ["y L' U y' Rw' x R D2 F' U R", 8, "solved"],
    ["F' U L' R D2 F' U", 7, "unsolved"],
    ["F' U R L' D2 F' U R", 8, "copied"],
    ["D D' F' U R L' D2 F' U R", 10, "copied"],
    ["F' U M x D2 F' U R", 8, "slice"],
    [`${"y ".repeat(76)}F' U L' R D2 F' U R`, 8, "too-long"],
  ])("judges %s", (solution, count, verdict) => {
    expect(judgeSolution(algorithm(SCRAMBLE), algorithm(solution))).toEqual({ count, verdict });
  });

  test("counts the solution that is handed in, takes no +2, and finds ours", async () => {
    const { timer, press, run, solves } = await launchEvent("333fm", [SCRAMBLE, "R U"]);
    await press("Space");
    await expect.poll(() => timer.fewestMoves.hour.value?.scramble).toBe(SCRAMBLE);
    await run("place.play");
    timer.fewestMoves.write("F' U L' R // the first\nD D F' U R");
    await run("fewestMoves.handIn");
    await press("Alt+2");
    expect((await solves()).map(formatSingle)).toEqual(["9"]);
    const ours = await timer.fewestMoves.ourBest(SCRAMBLE);
    expect(isSolved(applyMoves(solvedState(3), algorithm(`${SCRAMBLE} ${ours}`)))).toBe(true);
    expect(ours.split(" ")).toHaveLength(8);
  });

  test("hands in what is written when the hour is up, even while Mofang is closed", async () => {
    vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const { timer, run, disk } = await launchEvent("333fm", [SCRAMBLE, "R U"]);
    await run("fewestMoves.start");
    timer.fewestMoves.write("F' U L' R D2 F' U R");
    vi.clearAllTimers();
    vi.setSystemTime(Date.now() + 3_600_000);
    const { solves } = await launchTimer("place.timer", { disk });
    expect(await solves()).toMatchObject([{ ms: 8000, penalty: "none", scramble: SCRAMBLE }]);
  });
});
