import { describe, expect, test } from "vitest";
import { SETS } from "../../../src-renderer/core/cases/sets";
import { countTurns } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { readSolve, reconstructionIn } from "../../../src-renderer/core/review/reading";
import { reconstructionOf } from "../../../src-renderer/core/review/reconstruction";
import { reviewOf } from "../../../src-renderer/core/review/review";
import { upright } from "../../../src-renderer/core/review/upright";
import { wastedMoves } from "../../../src-renderer/core/review/waste";
import { turnsOf } from "../../../src-renderer/core/timer/solve";
import { CFOP_SOLVE } from "../timer/cfop-solve";
import { aSolve } from "../timer/solves";
import { algorithmOf, ROUX_SOLVE, solveOf, withLastLayer } from "./solves";

test.each([
  ["R' R' F U' L' L' D L'", 6],
  ["y M2 x' Rw", 2],
  ["U U U", 2],
  ["R R'", 2],
  ["R L' R L'", 2],
  ["R y R", 2],
])("%s is %i turns", (moves, turns) => {
  expect([countTurns(3, algorithm(moves)), turnsOf({ moves, puzzle: "333" })]).toEqual([turns, turns]);
});

test("a step's time is its recognition and its execution, and turning the top to look is recognition", () => {
  const steps = CFOP_SOLVE.with(1, `1500 ${CFOP_SOLVE[1]}`).with(5, `300 U 400 ${CFOP_SOLVE[5]}`);
  const solve = solveOf(steps);
  const { splits, pauses } = reviewOf(solve);
  expect(splits.reduce((sum, { ms }) => sum + ms, 0)).toBe(solve.times.at(-1));
  expect([splits[1].recognitionMs, pauses]).toEqual([1900, [{ after: 5, before: 6, ms: 1700 }]]);
  expect(splits[5]).toMatchObject({ case: "OLL 45", recognitionMs: 1100, ms: 2100 });
  expect(splits.map(({ rotations }) => rotations)).toEqual([0, 0, 0, 1, 0, 0, 0]);
});

test("Roux's corners are named by their family", () => {
  const named = (corners) => reviewOf(solveOf(ROUX_SOLVE.with(2, corners))).splits[2].case;
  expect(["R U R' U R U2 R'", "F R U R' U' F'"].map(named)).toEqual(["CMLL Sune", "CMLL U"]);
});

describe("the last layer", () => {
  test("is named, and one look, by every case's own algorithm", () => {
    for (const { name, stage } of [...SETS.oll, ...SETS.pll]) {
      const made = `900 U ${algorithmOf(name)}`;
      const { splits } = reviewOf(stage === "oll" ? withLastLayer(made) : withLastLayer("", made));
      expect(splits.find(({ step }) => step === stage)).toMatchObject({ case: name, extraLooks: [] });
    }
  });

  test.each([
    ["OLL 45", "OLL 27", false],
    ["OLL 44", "OLL 22", false],
    ["OLL 27", "OLL 26", false],
    ["PLL T", "PLL Ua", false],
    ["PLL Y", "PLL H", false],
    ["OLL 31", "OLL 9", true],
    ["OLL 23", "OLL 27", true],
    ["PLL H", "PLL Ua", true],
    ["PLL Ga", "PLL Ub", true],
  ])("notices %s and then %s", (first, second, isWrong) => {
    const made = `${algorithmOf(first)} 800 U ${algorithmOf(second)}`;
    const isOll = first.startsWith("OLL");
    const { splits } = reviewOf(isOll ? withLastLayer(made) : withLastLayer("", made));
    expect(splits[isOll ? 5 : 6].extraLooks).toMatchObject([{ madeFor: first, left: second, isWrong }]);
  });
});

test.each([
  ["R U R' U'", []],
  ["R R U", []],
  ["U U' U U", [0, 1]],
  ["F U U U", [2, 3]],
  ["F R U U' R' D", [1, 2, 3, 4]],
  ["U D U' R", [0, 2]],
  ["R y F'", [0, 2]],
  ["F R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]],
])("in %s the wasted moves are %j", (moves, wasted) => {
  expect(wastedMoves(3, algorithm(moves))).toEqual(wasted);
});

test("cancelling across a recognition pause is no waste, but a way retraced is", () => {
  const wasted = (solve) => reviewOf(solve).splits.flatMap((split) => split.wasted).length;
  expect(wasted(withLastLayer("R' U' R U' R' U2 R"))).toBe(0);
  expect(wasted(withLastLayer("F R U R' U' F' 900 F' Rw U R' U' Rw' F R"))).toBe(0);
  expect(wasted(withLastLayer("L F 900 F' L' F R U R' U' F'"))).toBe(4);
});

describe("a pasted solve", () => {
  const read = (text, expected) => reconstructionIn(readSolve(text, { size: 3 }, expected).script);
  const { scramble, moves, times } = solveOf(CFOP_SOLVE);
  const [scrambled, solution] = [formatMoves(3, scramble), formatMoves(3, moves)];

  test.each([(move, ms) => `${move}@${ms}`, (move, ms) => `${move}[${ms}]`])(
    "keeps its times, written as %s",
    (stamp) => {
      const stamped = solution.split(" ").map((move, place) => stamp(move, times[place]));
      expect(read(`${scrambled}\n${stamped.join(" ")}`)).toEqual({ size: 3, scramble, moves, times });
      expect(read(`${scrambled}\r\n${stamped.slice(0, 9).join(" ")}`, "any-moves").times).toEqual(
        times.slice(0, 9),
      );
    },
  );

  test("has its scramble on its first line, or before a tab, or none", () => {
    for (const text of [`${scrambled}\n${solution}`, `${scrambled}\t${solution}`, CFOP_SOLVE.join("\n")])
      expect(read(text)).toEqual({ size: 3, scramble, moves });
  });

  test("stays a 3×3 when only edges are left", () => {
    const solve = withLastLayer("", "R U' R U R U R U' R' U' R2");
    expect(read(`${formatMoves(3, solve.scramble)}\n${CFOP_SOLVE.slice(0, 5).join(" ")}`).size).toBe(3);
  });

  test("is not made of two scrambles", () => {
    const scrambles = "R2 D2 B R2 D2 B2 R2 U' L D' R2 B2 F R B' F2\nD L D' L' D L D L F R2 B' R2 F D2 F' U2";
    expect(readSolve(scrambles, { size: 3 }, "any-moves").script.setup).toBeUndefined();
  });
});

test("a smart cube's solve is shown with its cross underneath", () => {
  const solve = solveOf([
    "F L' U2 R B' U",
    "D L D' L'",
    "D2 R' D R",
    "D R D R'",
    "D' L' D L",
    "F L D L' D' F'",
  ]);
  const turned = upright(solve, reviewOf(solve).firstColour);
  expect(formatMoves(3, turned.moves.slice(0, 11))).toBe("z2 F R' D2 L B' D U R U' R'");
  expect(reviewOf(turned)).toMatchObject({ isSolved: true, firstColour: "U" });
});

test("another timer's moves are read, and another puzzle's are not", () => {
  expect(reconstructionOf(aSolve(1, { scramble: " R  U", moves: "r2' U" })).moves).toEqual(
    algorithm("Rw2 U"),
  );
  expect(reconstructionOf(aSolve(1, { puzzle: "skewb" }))).toBeUndefined();
});
