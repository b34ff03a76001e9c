import { describe, expect, test } from "vitest";
import { movesOfCase, sizeOfCase } from "../../../src-renderer/core/cases/case";
import { dealCase, withFirstColour } from "../../../src-renderer/core/cases/deal";
import { misfitOf, withAlgorithm } from "../../../src-renderer/core/cases/own";
import { caseOn, probabilityOf, recognise } from "../../../src-renderer/core/cases/recognise";
import { CASES, caseNamed, SETS } from "../../../src-renderer/core/cases/sets";
import { isDoneOn, STAGES } from "../../../src-renderer/core/cases/stages";
import { fromCubies, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import {
  crossCounts,
  crossLength,
  crossScramble,
  shortestCross,
} from "../../../src-renderer/core/search/cross";

const named = (name) => CASES.find((each) => each.name === name);

describe("the tables", () => {
  test("have every case once", () => {
    const sizes = Object.fromEntries(Object.entries(SETS).map(([id, cases]) => [id, cases.length]));
    expect(sizes).toEqual({
      f2l: 41,
      "two-look-oll": 10,
      "two-look-pll": 6,
      pll: 21,
      oll: 57,
      ortega: 13,
      cll: 42,
    });
    const patterns = { f2l: 150, eo: 8, oll: 216, cp: 6, pll: 72, ortega: 27, pbl: 36, cll: 162 };
    for (const [stage, count] of Object.entries(patterns)) {
      const chances = CASES.filter((each) => each.stage === stage).map(probabilityOf);
      expect(Math.min(...chances), stage).toBeGreaterThan(0);
      expect(
        chances.reduce((sum, chance) => sum + chance),
        stage,
      ).toBeCloseTo(1 - (stage === "pbl" ? 6 : 1) / count, 9);
    }
  });

  test("give the known probabilities", () => {
    const odds = {
      "OLL 27": 54,
      "OLL 21": 108,
      "OLL 55": 108,
      "OLL 20": 216,
      "PLL T": 18,
      "PLL Z": 36,
      "PLL Na": 72,
      "F2L 37": 150,
    };
    for (const [name, oneIn] of Object.entries(odds))
      expect(1 / probabilityOf(named(name)), name).toBeCloseTo(oneIn);
  });

  test("a dealt case is recognised, and its algorithm solves it", () => {
    const random = seededRandom(1);
    for (const each of [...CASES, ...CASES]) {
      const state = withFirstColour(dealCase(each, random), "U");
      const found = recognise(each.stage, state);
      expect(STAGES[each.stage].isReady(state), each.name).toBe(true);
      expect(found?.case.name).toBe(each.name);
      expect(
        isDoneOn(each.stage, applyMoves(state, [...found.setUp, ...movesOfCase(each)]), "U"),
        each.name,
      ).toBe(true);
    }
  });

  test("a case is recognised however the cube is held", () => {
    const state = applyMoves(solvedState(3), algorithm("R U2 R' U' R U' R' U x y'"));
    expect(caseOn("oll", state, "D")?.name).toBe("OLL 27");
    expect(caseOn("pll", state, "D")).toBeUndefined();
  });

  test("names are read as people type them", () => {
    const read = ["oll27", " OLL  27 ", "pll-ga", "T perm", "Jb-perm", "ＯＬＬ ５", "OLL 58"].map(
      (name) => caseNamed(name)?.name,
    );
    expect(read).toEqual(["OLL 27", "OLL 27", "PLL Ga", "PLL T", "PLL Jb", "OLL 5", undefined]);
  });
});

describe("a player's own algorithm", () => {
  const own = (name, moves) => withAlgorithm(named(name), algorithm(moves, sizeOfCase(named(name))));
  const misfit = (name, moves) => misfitOf(named(name), algorithm(moves));

  test("is taken from any side, in triggers, and ends upright", () => {
    expect(own("OLL 27", "L U L' U L U2 L'")).toBeDefined();
    expect(own("F2L 3", "y' R' U' R")).toBeDefined();
    expect(own("CLL AS 4", "x' R' F R U' R U R'")).toBeDefined();
    expect(own("PLL Aa", "x R' U R' D2 R U' R' D2 R2").algorithm.chunks).toEqual([
      { id: "", moves: "x R' U R'" },
      { id: "", moves: "D2" },
      { id: "pull", moves: "R U' R'" },
      { id: "", moves: "D2 R2 x'" },
    ]);
  });

  test("is refused with what it does instead", () => {
    expect(own("F2L 4", "R U")).toBeUndefined();
    expect(misfit("F2L 4", "R U")).toEqual({ kind: "breaks" });
    expect(misfit("OLL 27", "R U2 R' U' R U' R'")).toMatchObject({
      case: { name: "OLL 26" },
      isBackwards: true,
    });
    expect(misfit("OLL 27", "M2 U M2 U2 M2 U M2")).toMatchObject({
      case: { name: "PLL H" },
      isBackwards: false,
    });
    expect(misfit("F2L 3", "L' U' L")).toMatchObject({ kind: "other-slot", case: { name: "F2L 3" } });
    expect(misfit("PLL T", "U2")).toEqual({ kind: "nothing" });
  });
});

describe("the cross", () => {
  test("has the known distances", () => {
    expect(crossCounts()).toEqual([1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]);
  });

  test("is solved in its distance, in any colour, and dealt at any", () => {
    const random = seededRandom(2);
    for (const [index, colour] of [..."URFDLB"].entries()) {
      const state = fromCubies(randomCubies(random));
      const moves = shortestCross(state, colour);
      expect(moves).toHaveLength(crossLength(state, colour));
      expect(crossLength(applyMoves(state, moves), colour)).toBe(0);
      expect(crossLength(applyMoves(solvedState(3), crossScramble(index + 3, random)), "D")).toBe(index + 3);
    }
  });
});
