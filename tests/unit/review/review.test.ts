import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diagnose } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { FACES } from "../../../src-renderer/core/cube/face";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { faceMove, invertMoves } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { betterWay } from "../../../src-renderer/core/review/better-way";
import { cfopProgress } from "../../../src-renderer/core/review/cfop-progress";
import { drillCase, isStepDone } from "../../../src-renderer/core/review/drill";
import { positionsOf, reconstructionOf } from "../../../src-renderer/core/review/reconstruction";
import { reviewOf } from "../../../src-renderer/core/review/review";
import { reviewSession } from "../../../src-renderer/core/review/session-review";
import { wastedMoves } from "../../../src-renderer/core/review/waste";
import { shortestCross } from "../../../src-renderer/core/search/cross";
import { scramble as scrambleOf } from "../../../src-renderer/core/search/scramble";
import { CFOP_SOLVE } from "../timer/cfop-solve";
import { aSolve } from "../timer/solves";
import "../arbitraries";

/** The solve made of these steps, of the scramble that they undo. */
function solveOf(steps, size = 3) {
  const moves = algorithm(steps.filter(Boolean).join(" "), size);
  return { size, scramble: invertMoves(moves), moves };
}

/** A turn every 200 ms, and a wait before some moves. */
function timed(solve, waits = {}) {
  let now = -200;
  return { ...solve, times: solve.moves.map((_, place) => (now += 200 + (waits[place] ?? 0))) };
}

const randomTurns = (random, count) =>
  Array.from({ length: count }, () => faceMove(FACES[randomBelow(random, 6)], 1 + randomBelow(random, 3)));
const lengths = ({ splits }) => splits.map(({ from, to }) => to - from);
const lengthsOf = (steps) => steps.map((step) => (step ? step.split(" ").length : 0));

describe("CFOP", () => {
  test("is split into its steps on a cross of any colour", () => {
    const colours = regrips(3).map(({ rotations }) => {
      const { scramble, moves } = solveOf(CFOP_SOLVE);
      const review = reviewOf({ size: 3, scramble: [...rotations, ...scramble], moves });
      expect([review.method, lengths(review)]).toEqual(["cfop", lengthsOf(CFOP_SOLVE)]);
      return review.firstColour;
    });
    expect(new Set(colours).size).toBe(6);
  });

  test("has a skipped step with no turns", () => {
    const skipping = CFOP_SOLVE.with(5, "");
    expect(lengths(reviewOf(solveOf(skipping)))).toEqual(lengthsOf(skipping));
  });

  test("ends a pair with the half turn that cancels into the next", () => {
    const steps = CFOP_SOLVE.toSpliced(1, 4, "U R U' R2", "U' R", "U2 L' U L", "U L U L'");
    expect(lengths(reviewOf(solveOf(steps))).slice(1, 3)).toEqual([4, 2]);
  });

  test("given up, ends in the step that was being done", () => {
    const solve = solveOf(CFOP_SOLVE);
    const review = reviewOf({ ...solve, moves: solve.moves.slice(0, -5) });
    expect([review.isSolved, review.splits.at(-1).step]).toEqual([false, "pll"]);
  });

  test("has steps whose turns and times add up, each with its pause", () => {
    const solve = timed(solveOf(CFOP_SOLVE), { 6: 1500 });
    const { splits, pauses } = reviewOf(solve);
    const total = (field) => splits.reduce((sum, split) => sum + split[field], 0);
    expect([total("turns"), total("ms")]).toEqual([solve.moves.length - 1, solve.times.at(-1)]);
    expect([splits[1].pauseMs, pauses]).toEqual([1700, [{ after: 5, before: 6, ms: 1700 }]]);
  });
});

test.each([2, 3])("the tutor's own solve of size %i is the seven steps", (size) => {
  const random = seededRandom(size);
  for (let round = 0; round < 8; round++) {
    const scramble = randomTurns(random, 30);
    const { moves, steps } = methodFor({ id: "seven", size }).solve(applyMoves(solvedState(size), scramble));
    const review = reviewOf({ size, scramble, moves });
    expect([review.method, review.splits.map(({ step }) => step)]).toEqual([
      "seven",
      steps.map(({ id }) => id),
    ]);
    expect(review.splits[0].to).toBe(steps[0].moves.length);
  }
});

test.each([4, 5])("the tutor's own solve of size %i is reduction, and then the seven steps", (size) => {
  const scramble = scrambleOf(size, seededRandom(size));
  const { moves, steps } = methodFor({ id: "seven", size }).solve(applyMoves(solvedState(size), scramble));
  const solve = timed({ size, scramble, moves }, { 5: 60_000 });
  const review = reviewOf(solve);
  expect([review.method, review.splits.map(({ step }) => step)]).toEqual([
    "reduction",
    steps.map(({ id }) => id),
  ]);
  expect(review.splits[0].to).toBe(steps[0].moves.length);
  const edges = betterWay(solve, review, 1);
  expect(isStepDone(applyMoves(positionsOf(solve)[edges.from], edges.moves), "edges", "U")).toBe(true);
  expect(reviewSession([solve]).costliest.step).toBe("centres");
  for (const step of ["centres", "edges", "3x3-stage"])
    expect(isStepDone(drillCase(size, step, "U", seededRandom(1)), step, "U")).toBe(false);
});

test("a big cube's solve is its centres, its edges and then CFOP", () => {
  const steps = ["Rw U Rw' Fw2 R Uw", "Uw R U R' F R' F' R Uw'", ...CFOP_SOLVE];
  const review = reviewOf(solveOf(steps, 4));
  expect([review.method, review.splits[2].step]).toEqual(["reduction", "cross"]);
  expect(lengths(review)).toEqual(lengthsOf(steps));
});

test("Roux is not taken for CFOP", () => {
  const blocks = "Uw' R' F2 R' U' R2 U R' U2 M' R' U' R";
  const solve = solveOf([blocks, "U' F R U R' U' F'", "U M' U M' U2 M' U M U M2 U' M U2 M U2 M2"]);
  expect(reviewOf(solve).method).toBeUndefined();
});

test("a scramble undone is no method", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 20; round++) {
    const scramble = randomTurns(random, 25);
    const review = reviewOf({ size: 3, scramble, moves: invertMoves(scramble) });
    expect([review.method, lengths(review)]).toEqual([undefined, [25]]);
  }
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

test("the shortest cross solves it, in no more turns than spoilt it", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(9), fc.constantFrom(...FACES), fc.nat(23), (seed, count, colour, hold) => {
      const turns = randomTurns(seededRandom(seed), count);
      const state = applyMoves(solvedState(3), [...turns, ...regrips(3)[hold].rotations]);
      const cross = shortestCross(state, colour);
      expect(cross.length).toBeLessThanOrEqual(Math.min(count, 8));
      expect(cfopProgress(applyMoves(state, cross), colour).done).toBeGreaterThan(0);
    }),
    { numRuns: 25 },
  );
});

test("the better way through a cross starts from the player's hold", () => {
  const solve = solveOf(CFOP_SOLVE.with(0, `x2 U U' ${CFOP_SOLVE[0]}`));
  const review = reviewOf(solve);
  const { from, moves } = betterWay(solve, review, 0);
  expect([from, moves.length <= 6]).toEqual([1, true]);
  expect(isStepDone(applyMoves(positionsOf(solve)[1], moves), "cross", review.firstColour)).toBe(true);
});

test.each([
  [3, "cross"],
  [12, "f2l"],
  [lengthsOf(CFOP_SOLVE.slice(0, 5)).reduce((sum, length) => sum + length), "oll"],
])("a session that always waits before move %i loses most in its %s", (place, step) => {
  const solves = [2000, 3000].map((wait) => timed(solveOf(CFOP_SOLVE), { [place]: wait }));
  expect(reviewSession(solves)).toMatchObject({ method: "cfop", solves: 2, costliest: { step } });
});

test.each([
  ["cross", 0],
  ["f2l", 1],
  ["oll", 5],
  ["pll", 6],
])("a drill of the %s is a solvable cube with the earlier steps done", (step, done) => {
  const random = seededRandom(3);
  for (const colour of [...FACES, ...FACES]) {
    const state = drillCase(3, step, colour, random);
    expect([diagnose(state), isStepDone(state, step, colour)]).toEqual([[], false]);
    expect(cfopProgress(state, colour).done).toBeGreaterThanOrEqual(done);
  }
});

test("another timer's moves are read, and another puzzle's are not", () => {
  expect(reconstructionOf(aSolve(1, { scramble: " R  U", moves: "r2' U" })).moves).toEqual(
    algorithm("Rw2 U"),
  );
  expect(reconstructionOf(aSolve(1, { puzzle: "skewb" }))).toBeUndefined();
});
