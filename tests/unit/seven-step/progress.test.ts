import { describe, expect, test } from "vitest";
import { FACES } from "../../../src-renderer/core/cube/face";
import { invertMoves } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import {
  applyMove,
  applyMoves,
  centreOf,
  isSolved,
  solvedState,
} from "../../../src-renderer/core/cube/state";
import { CASES } from "../../../src-renderer/core/solver/seven-step/cases";
import { examplesOf } from "../../../src-renderer/core/solver/seven-step/examples";
import { practiceState } from "../../../src-renderer/core/solver/seven-step/practice";
import {
  piecesThatMatter,
  progressOf,
  stepSplits,
  stepsDone,
} from "../../../src-renderer/core/solver/seven-step/progress";
import { STEP_NUMBERS } from "../../../src-renderer/core/solver/seven-step/solution";
import { solveSeven } from "../../../src-renderer/core/solver/seven-step/solve";
import { after, randomStates, stepsByStickers } from "./stickers";

describe("progress", () => {
  test.each([2, 3])("agrees with the stickers after every move of a lesson on size %i", (size) => {
    for (let state of randomStates(10, 10, size)) {
      const { firstColour, moves } = solveSeven(state);
      for (const move of moves) {
        state = applyMove(state, move);
        expect(stepsDone(state, firstColour)).toBe(stepsByStickers(state, firstColour));
      }
    }
  });

  test("lets a layer be a turn off, except for the seventh step", () => {
    expect(["", "x M2 M2", "U", "D2", "E", "R"].map((moves) => stepsDone(after(moves), "U"))).toEqual([
      7, 7, 6, 6, 6, 0,
    ]);
  });

  test("finds the colour being built, and keeps the preferred one among equals", () => {
    const state = practiceState(3, "R", seededRandom(11));
    expect(progressOf(state)).toEqual({ firstColour: "R", done: 2 });
    expect(progressOf(state, "B").firstColour).toBe("R");
    expect(progressOf(randomStates(11, 1)[0], "B")).toEqual({ firstColour: "B", done: 0 });
  });

  test("names the pieces of a step and of those before it", () => {
    const matter = (step, size) => piecesThatMatter(after("x y", size), "R", step);
    expect(STEP_NUMBERS.map((step) => matter(step, 3).length)).toEqual([4, 8, 12, 16, 16, 20, 20]);
    expect(matter(2, 3).every((letters) => letters.includes("R"))).toBe(true);
    expect(matter(3, 3).some((letters) => letters.includes("L"))).toBe(false);
    expect([1, 4].map((step) => matter(step, 2).length)).toEqual([4, 8]);
  });
});

describe("step splits", () => {
  test("fall where a lesson's steps end, give or take a turn to line up", () => {
    for (const state of randomStates(12, 8)) {
      const lesson = solveSeven(state);
      const { firstColour, ends } = stepSplits(state, lesson.moves);
      expect(firstColour).toBe(lesson.firstColour);
      expect(ends[0]).toBe(lesson.steps[0].moves.length);
      expect(ends[1]).toBe(ends[0] + lesson.steps[1].moves.length);
      expect(ends).toEqual(ends.toSorted((a, b) => a - b));
      expect(ends[6]).toBe(lesson.moves.length);
    }
  });

  test("are not given for an unfinished solve or another method", () => {
    const scramble = algorithm("R U2 F' L D B2 R' D2 F U' L2 B D' R2 F2 U L' B' U2 R");
    const start = applyMoves(solvedState(3), scramble);
    expect(stepSplits(start, invertMoves(scramble))).toBeUndefined();
    expect(stepSplits(start, solveSeven(start).moves.slice(0, -1))).toBeUndefined();
  });
});

describe("practice", () => {
  test.each(STEP_NUMBERS)(
    "for step %i has just the earlier steps done, held as the lesson holds it",
    (step) => {
      const random = seededRandom(13);
      for (let round = 0; round < 60; round++) {
        const colour = FACES[round % 6];
        const state = practiceState(step, colour, random);
        expect(stepsByStickers(state, colour)).toBe(step - 1);
        expect(centreOf(state, step <= 3 ? "U" : "D")).toBe(colour);
      }
    },
  );

  test("has steps 1, 4 and 5 on a 2×2", () => {
    const practise = (step) => practiceState(step, "F", seededRandom(14), 2);
    expect([1, 4, 5].map((step) => stepsByStickers(practise(step), "F"))).toEqual([0, 3, 4]);
    expect(() => practise(2)).toThrow(RangeError);
  });
});

describe("the manual's examples", () => {
  test.each(CASES.map((method) => [method.id, method]))("%s", (id, { step, kind }) => {
    const { state, moves, pieces } = examplesOf(step).find((example) => example.case === id);
    const end = applyMoves(state, moves);
    expect(pieces.length).toBeGreaterThan(0);
    if (kind !== "line-up") expect(stepsByStickers(state, "U")).toBe(step - 1);
    expect(stepsByStickers(end, "U")).toBeGreaterThanOrEqual(step - 1);
    expect(isSolved(end)).toBe(!["take-out", "fetch", "prepare"].includes(kind));
    if (step >= 4 && kind !== "line-up")
      expect(solveSeven(state, { firstColour: "U" }).steps[step - 1].parts[0].case).toBe(id);
  });
});
