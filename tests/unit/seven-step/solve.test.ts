import { describe, expect, test } from "vitest";
import { FACES } from "../../../src-renderer/core/cube/face";
import { regrips, withoutRotations } from "../../../src-renderer/core/cube/hold";
import { invertMove, isRotation, lengthOf, simplify } from "../../../src-renderer/core/cube/move";
import { formatMoves, movesByName } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, sizeOf, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { practiceState } from "../../../src-renderer/core/methods/seven/practice";
import { SEVEN_STEPS } from "../../../src-renderer/core/methods/seven/steps";
import { after, randomStates, stepsByStickers, walk } from "./stickers";

const solveBy =
  (id) =>
  (state, options = {}) =>
    methodFor({ id, size: sizeOf(state) }).solve(state, options);
const solveSeven = solveBy("seven");
const solveSevenShort = solveBy("seven-short");
const joined = (stretches) => stretches.flatMap((stretch) => stretch.moves);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function expectSound(state, lesson) {
  const size = sizeOf(state);
  const print = (moves) => formatMoves(size, moves);
  expect(lesson.steps.map(({ number }) => number).join("")).toBe(size === 2 ? "145" : "1234567");
  expect(print(joined(lesson.steps))).toBe(print(lesson.moves));
  let reached = state;
  for (const { number: step, parts, moves } of lesson.steps) {
    expect(print(joined(parts))).toBe(print(moves));
    expect(print(joined(parts.flatMap((part) => part.segments)))).toBe(print(moves));
    if (step <= stepsByStickers(state, lesson.firstColour)) expect(parts, state).toHaveLength(0);
    reached = applyMoves(reached, moves);
    expect(stepsByStickers(reached, lesson.firstColour), state).toBeGreaterThanOrEqual(step);
  }
  expect(stepsByStickers(reached, lesson.firstColour), state).toBe(7);
}

describe("the lesson", () => {
  test("reaches every goal on random cubes, from white, by whole algorithms that a learner would meet", () => {
    const lessons = randomStates(1, 400).map((state) => {
      const lesson = solveSeven(state);
      expectSound(state, lesson);
      return lesson;
    });
    const parts = lessons.flatMap(({ steps }) => steps.flatMap((step) => step.parts));
    expect(mean(lessons.map((lesson) => lengthOf(3, lesson.moves)))).toBeLessThanOrEqual(135);
    expect(mean(lessons.map((lesson) => Number(lesson.firstColour === "U")))).toBeGreaterThan(0.9);
    expect(
      mean(lessons.map(({ steps }) => steps[2].parts.filter((part) => part.algorithm).length)),
    ).toBeGreaterThan(3);
    expect(parts.filter((part) => !formatMoves(3, part.moves).endsWith(part.algorithm))).toEqual([]);
  });

  test.each(FACES)("starts with %s when asked to", (firstColour) => {
    for (const state of [...randomStates(2, 8), ...randomStates(2, 8, 2)]) {
      const lesson = solveSeven(state, { firstColour });
      expect(lesson.firstColour).toBe(firstColour);
      expectSound(state, lesson);
    }
  });

  test("takes a 2×2 through steps 1, 4 and 5", () => {
    for (const state of randomStates(3, 100, 2)) expectSound(state, solveSeven(state));
  });

  test.each([2, 3, 4, 5, 6, 7])(
    "carries on from step %i, in any hold, and leaves finished steps alone",
    (step) => {
      const random = seededRandom(step);
      for (let round = 0; round < 72; round++) {
        const firstColour = FACES[round % 6];
        const state = applyMoves(
          practiceState(SEVEN_STEPS[step - 1].id, firstColour, random),
          regrips(3)[Math.floor(round / 3)].rotations,
        );
        expectSound(state, solveSeven(state, { firstColour }));
      }
    },
  );

  test("does the same when it is asked again after any part", () => {
    for (const state of [...randomStates(4, 6), ...randomStates(4, 6, 2)]) {
      const { firstColour } = solveSeven(state);
      for (const { before, part } of walk(state, solveSeven(state)).filter(({ part }) => part.algorithm)) {
        const [first] = solveSeven(before, { firstColour }).steps.flatMap(({ parts }) => parts);
        if (first.case !== "one-turn") expect(first).toEqual(part);
      }
    }
  });

  test("does not turn a cube over again that is already turned over", () => {
    const random = seededRandom(5);
    for (let round = 0; round < 100; round++) {
      const { moves } = solveSeven(practiceState(SEVEN_STEPS[3 + (round % 4)].id, FACES[round % 6], random));
      expect(moves.filter((move) => isRotation(3, move) && move.face !== "U")).toEqual([]);
    }
  });

  test("is plain data, and the same every time", () => {
    const [state, other] = randomStates(6, 2);
    const lesson = structuredClone(solveSeven(state));
    solveSeven(other);
    expect(solveSeven(state)).toEqual(lesson);
  });
});

describe("the short solution", () => {
  test("reaches every goal with nothing left to merge", () => {
    const lengths = randomStates(7, 20).map((state) => {
      const lesson = solveSevenShort(state);
      expectSound(state, lesson);
      const turns = withoutRotations(3, lesson.moves);
      expect(simplify(turns)).toEqual(turns);
      return lengthOf(3, lesson.moves);
    });
    expect(mean(lengths)).toBeLessThan(54);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(65);
  });

  test("takes a 2×2 through its steps in fewer moves than the lesson", () => {
    const states = randomStates(8, 10, 2);
    for (const state of states) expectSound(state, solveSevenShort(state));
    const length = (solve) => mean(states.map((state) => lengthOf(2, solve(state).moves)));
    expect(length(solveSevenShort)).toBeLessThan(length(solveSeven));
  });

  test.each([3, 4, 5, 6, 7])("carries on from step %i, never longer than the lesson", (step) => {
    const random = seededRandom(step, 1);
    for (let round = 0; round < 18; round++) {
      const options = { firstColour: FACES[round % 6] };
      const state = practiceState(SEVEN_STEPS[step - 1].id, options.firstColour, random);
      const lesson = solveSevenShort(state, options);
      expectSound(state, lesson);
      expect(lengthOf(3, lesson.moves)).toBeLessThanOrEqual(lengthOf(3, solveSeven(state, options).moves));
    }
  });
});

describe.each([solveSeven, solveSevenShort])("%o", (solve) => {
  test.each([2, 3])("gives a solved cube of size %i no moves, however it is held", (size) => {
    for (const { rotations } of regrips(size))
      expect(solve(applyMoves(solvedState(size), rotations), { firstColour: "F" }).moves).toEqual([]);
  });

  test("gives a cube with one layer a turn off just that turn", () => {
    for (const move of movesByName(3).values()) {
      if (move.first !== move.last) continue;
      expect(solve(applyMoves(solvedState(3), [move])).moves).toEqual([invertMove(move)]);
    }
    expect(solve(after("R2", 2)).moves).toHaveLength(1);
  });

  test("lines up two layers in two turns", () => {
    expect(lengthOf(3, solve(after("R L2")).moves)).toBe(2);
  });
});
