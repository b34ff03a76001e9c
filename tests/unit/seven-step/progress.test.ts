import { describe, expect, test } from "vitest";
import { FACES } from "../../../src-renderer/core/cube/face";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMove, centreOf } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { builtColour } from "../../../src-renderer/core/methods/seven/first-colour";
import { stepsDone } from "../../../src-renderer/core/methods/seven/frames";
import { practiceState } from "../../../src-renderer/core/methods/seven/practice";
import { SEVEN_STEPS, STEP_NUMBERS } from "../../../src-renderer/core/methods/seven/steps";
import { after, randomStates, stepsByStickers } from "./stickers";

describe("progress", () => {
  test.each([2, 3])("agrees with the stickers after every move of a lesson on size %i", (size) => {
    for (let state of randomStates(10, 10, size)) {
      const { firstColour, moves } = methodFor({ id: "seven", size }).solve(state);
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

  test("goes by the usual colour, unless another is clearly built", () => {
    const state = practiceState("middle-edges", "R", seededRandom(11));
    expect(builtColour(state)).toEqual({ firstColour: "R", done: 2 });
    expect(builtColour(state, { firstColour: "B" })).toEqual({ firstColour: "B", done: 0 });
    expect(builtColour(randomStates(11, 1)[0], { usualColour: "B" })).toEqual({ firstColour: "B", done: 0 });
  });
});

describe("practice", () => {
  test.each(STEP_NUMBERS)(
    "for step %i has just the earlier steps done, held as the lesson holds it",
    (step) => {
      const random = seededRandom(13);
      for (let round = 0; round < 60; round++) {
        const colour = FACES[round % 6];
        const state = practiceState(SEVEN_STEPS[step - 1].id, colour, random);
        expect(stepsByStickers(state, colour)).toBe(step - 1);
        expect(centreOf(state, step <= 3 ? "U" : "D")).toBe(colour);
      }
    },
  );

  test("has steps 1, 4 and 5 on a 2×2", () => {
    const practise = (step) => practiceState(SEVEN_STEPS[step - 1].id, "F", seededRandom(14), 2);
    expect([1, 4, 5].map((step) => stepsByStickers(practise(step), "F"))).toEqual([0, 3, 4]);
    expect(() => practise(2)).toThrow(RangeError);
  });
});
