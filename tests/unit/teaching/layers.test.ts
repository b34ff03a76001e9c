import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import {
  fromCubies,
  parityOf,
  randomOrientations,
  SOLVED_CUBIES,
} from "../../../src-renderer/core/cube/cubies";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { randomBelow, seededRandom, shuffled } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { RULEBOOK, RULES } from "../../../src-renderer/core/methods/layers/cards/rules";
import { GOALS } from "../../../src-renderer/core/methods/layers/steps";
import { advise, movesSinceSlip } from "../../../src-renderer/core/teaching/advise";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { explainCard, settingOf, standingOf } from "../../../src-renderer/core/teaching/explain";
import { movesInRole } from "../../../src-renderer/core/teaching/solution";
import { RECENT_MOVES, steadyProgress } from "../../../src-renderer/core/teaching/under-way";
import { randomStates, walk } from "../seven-step/stickers";
import { doCard, sees, turned } from "./reader";

const method = methodFor({ id: "layers", size: 3 });
const setting = settingOf(3, STANDARD_PALETTE, { firstColour: "U", lastColour: "D" });
const HELD = turned(solvedState(3), "z2");
const holds = (state, step) => GOALS[step].every((sign) => sees(state, sign));

/** Goes by the taught cards alone. Of those that fit, it takes any, as a learner might. */
function followCards(start, random) {
  let state = ["", "x", "x'", "x2", "z", "z'"]
    .map((moves) => turned(start, moves))
    .find((held) => held[4] === "D");
  for (const { id } of method.steps) {
    const taught = RULEBOOK.rulesFor(id).filter(({ isAside }) => !isAside);
    // The words of these cards ask that no other card fits.
    const isLast = (rule) => /stuck|daisy.down/.test(rule.id);
    for (let cards = 0; cards < 40 && !holds(state, id); cards++) {
      const facing = turned(state, "y ".repeat(randomBelow(random, 4)));
      const order = [
        ...shuffled(
          random,
          taught.filter((rule) => !isLast(rule)),
        ),
        ...taught.filter(isLast),
      ];
      state = order.reduce((done, rule) => done ?? doCard(facing, rule), undefined) ?? state;
    }
  }
  return state;
}

test("following the cards to the letter, in any order that they allow, solves 200 random cubes", () => {
  const random = seededRandom(5);
  expect(randomStates(41, 200).filter((state) => !isSolved(followCards(state, random)))).toEqual([]);
}, 60_000);

test("the teacher uses only taught cards, as they stand, and reaches each step's goal", () => {
  for (const cube of randomStates(43, 40)) {
    const solution = method.solve(cube, { firstColour: "U" });
    let state = cube;
    for (const { id, moves } of solution.steps) {
      state = applyMoves(state, moves);
      expect(holds(state, id), cube).toBe(true);
    }
    for (const { part, before } of walk(cube, solution).filter(({ part }) => part.algorithm)) {
      const rule = RULES.find(({ id }) => id === part.case);
      const ready = applyMoves(before, movesInRole(part, "hold", "setup"));
      expect([rule.isAside, rule.signs.every((sign) => sees(ready, sign))]).toEqual([undefined, true]);
      expect(formatMoves(3, part.moves)).toContain(part.algorithm);
    }
  }
});

test("there are at most eight algorithms, and no slices", () => {
  const all = RULES.flatMap((rule) => rule.algorithm ?? []);
  expect(new Set(all.filter(({ isObvious }) => !isObvious).map(notationOf)).size).toBeLessThanOrEqual(8);
  expect(all.map(notationOf).join(" ")).toMatch(/^[URFLB2' ]+$/);
});

describe("finished work is kept", () => {
  test("of someone who placed the yellow edges first", () => {
    const random = seededRandom(3);
    for (let tried = 0; tried < 120; tried++) {
      const corners = [0, 1, 2, 3, ...shuffled(random, [4, 5, 6, 7])];
      const twists = [0, 0, 0, 0, ...(tried % 3 ? randomOrientations(random, 4, 3) : [0, 0, 0, 0])];
      if (parityOf(corners) === 1) continue;
      const cube = turned(fromCubies({ ...SOLVED_CUBIES, corners, twists }), tried % 3 ? "z2 U" : "z2 y");
      const solution = method.solve(cube, { firstColour: "U" });
      for (const { after } of walk(cube, solution)) expect(holds(after, "top-edges"), cube).toBe(true);
      expect(isSolved(applyMoves(cube, solution.moves)), cube).toBe(true);
    }
  });

  test("of someone with part of the cross", () => {
    const home = (state) => GOALS.cross.filter((sign) => sees(state, sign)).length;
    const begun = ["F R U R'", "F' L' U' L U", "F2 R U' R' F'", "F R2 U", "R F' U", "F U R' U2"];
    for (const cube of begun.map((moves) => turned(HELD, moves))) {
      expect(home(cube)).toBeGreaterThanOrEqual(2);
      const parts = walk(cube, method.solve(cube, { firstColour: "U" }));
      for (const { after } of parts) expect(home(after), cube).toBeGreaterThanOrEqual(home(cube));
    }
  });

  test.each(["", "x y", "D", "z2 U2"])("whatever the hold or the bottom's turn: %s", (moves) => {
    const cube = turned(HELD, `R U R' U' R' F R2 U' R' U' R U R' F' ${moves}`);
    const { done, firstColour } = method.progress(cube);
    expect([firstColour, standingOf(method, done, setting).en]).toEqual([
      "U",
      "You have the yellow face; next, the corners.",
    ]);
    const solution = method.solve(cube);
    expect(solution.steps.slice(0, 5).flatMap((step) => step.moves)).toEqual([]);
    expect(isSolved(applyMoves(cube, solution.moves))).toBe(true);
  });
});

test("a hint between two repeats of the trigger says to carry on", () => {
  const start = turned(HELD, `U2 L' U' L U' L' U L ${"U R U' R' ".repeat(3)}`);
  const recent = algorithm("R U R' U'");
  const { plan, index } = advise(method, { position: applyMoves(start, recent), recent }, {});
  expect([plan.spans[0].part.case, index]).toEqual(["trigger.up", 4]);
});

test.each([4, 5, 6])("a big cube of size %i ends by layers, parities and all", (size) => {
  const big = methodFor({ id: "layers", size });
  const random = seededRandom(size);
  for (let cubes = 0; cubes < 8; cubes++) {
    const cube = big.practice("top-cross", "U", random);
    expect(isSolved(applyMoves(cube, big.solve(cube).moves)), cube).toBe(true);
  }
});

test.each(RULES)("the pictures of $id show the cube held as the card says", ({ signs, sketch }) => {
  for (const example of sketch.examples ?? [])
    expect(
      signs.every((sign) => sees(turned(HELD, example), sign)),
      example,
    ).toBe(true);
});

test.each(method.cards)("the words for $id are short, and name every chunk", ({ id, step, algorithm }) => {
  const { before, result } = explainCard(method.words, id, step, setting);
  expect(
    [...before, result]
      .map((words) => words?.en)
      .join(" ")
      .split(" ").length,
  ).toBeLessThanOrEqual(46);
  for (const chunk of algorithm?.chunks ?? []) expect(method.words.chunks[chunk.id]).toBeDefined();
});

test("no move of the teacher's own looks like a slip, or loses a tick", () => {
  const options = { firstColour: "U", isLesson: true };
  for (const cube of randomStates(47, 2)) {
    const made = [];
    for (const [index, step] of method.solve(cube, options).steps.entries()) {
      for (const move of step.moves) {
        made.push(move);
        const situation = { position: applyMoves(cube, made), recent: made.slice(-RECENT_MOVES) };
        expect(movesSinceSlip(method, situation, options), formatMoves(3, made)).toBeUndefined();
        expect(steadyProgress(method, situation, options).done).toBeGreaterThanOrEqual(index);
      }
    }
  }
});
