import { describe, expect, test } from "vitest";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { invertMoves } from "../../../src-renderer/core/cube/move";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { isStepDone } from "../../../src-renderer/core/review/goal";
import { FINISHES } from "../../../src-renderer/core/review/recognition/recognise";
import { positionsOf } from "../../../src-renderer/core/review/reconstruction";
import { reviewOf } from "../../../src-renderer/core/review/review";
import { scramble as scrambleOf } from "../../../src-renderer/core/search/scramble";
import { CFOP_SOLVE } from "../timer/cfop-solve";
import { LAYERS_SOLVE, ROUX_SOLVE, randomTurns, solveOf, ZZ_SOLVE } from "./solves";

const lengths = ({ splits }) => splits.map(({ from, to }) => to - from);
const lengthsOf = (steps) => steps.map((step) => (step ? step.split(" ").length : 0));
const ids = ({ splits }) => splits.map(({ step }) => step).join(" ");

describe.each([
  ["cfop", CFOP_SOLVE, "cross pair pair pair pair oll pll"],
  ["roux", ROUX_SOLVE, "first-block second-block cmll lse"],
  ["zz", ZZ_SOLVE, "eo f2l oll pll"],
  ["layers", LAYERS_SOLVE, "cross corners middle top-cross top-face top-corners top-edges"],
])("%s", (method, steps, stepIds) => {
  const solve = solveOf(steps);

  test("is split into its steps, on any colour", () => {
    const colours = regrips(3).map(({ rotations }) => {
      const review = reviewOf({ ...solve, scramble: [...rotations, ...solve.scramble] });
      expect([review.method, ids(review), lengths(review)]).toEqual([method, stepIds, lengthsOf(steps)]);
      return review.firstColour;
    });
    expect(new Set(colours).size).toBe(6);
  });

  test("given up, shows the steps that it has", () => {
    const made = lengthsOf(steps.slice(0, 2)).reduce((a, b) => a + b);
    for (const more of [0, 2]) {
      const review = reviewOf({
        size: 3,
        scramble: solve.scramble,
        moves: solve.moves.slice(0, made + more),
      });
      expect(review).toMatchObject({ method, isSolved: false });
      expect(lengths(review)).toEqual([...lengthsOf(steps.slice(0, 2)), ...(more ? [more] : [])]);
    }
  });

  test("tried again, has each step done at its end and not at its start", () => {
    const [review, positions] = [reviewOf(solve), positionsOf(solve)];
    review.splits.forEach(({ from, to }, step) => {
      expect([from, to].map((at) => isStepDone(positions[at], review, step))).toEqual([false, true]);
    });
  });

  test("corrected to any method, still has all its moves", () => {
    for (const chosen of FINISHES) {
      const review = reviewOf(solve, { chosen });
      expect([review.method, lengths(review).reduce((a, b) => a + b)]).toEqual([chosen, solve.moves.length]);
    }
  });
});

test.each([
  ["a skipped OLL", CFOP_SOLVE.with(5, "")],
  ["a skipped last layer", CFOP_SOLVE.toSpliced(5, 2, "", "")],
  ["an x-cross", CFOP_SOLVE.toSpliced(0, 2, "F R' D2 L B' D R2 F'", "")],
  [
    "a half turn that ends one pair and begins the next",
    CFOP_SOLVE.toSpliced(1, 4, "U R U' R2", "U' R", "U2 L' U L", "U L U L'"),
  ],
  ["pseudo-slots", CFOP_SOLVE.toSpliced(1, 4, "U2 L' U L", "U L U L'", "D' U R U' R' D", "D U' R' U R D'")],
])("CFOP may have %s", (_, steps) => {
  const review = reviewOf(solveOf(steps));
  expect([review.method, lengths(review)]).toEqual(["cfop", lengthsOf(steps)]);
});

test.each([
  [
    "Petrus",
    "D' L U' R' F L2 R' U2 R2 U' R' U2 R' y2 U L' U' L F' R U R' y' R2 U' R' U R2 U R' U2 R' U R U' R' U' R R' U2 R' D' R U2 R' D R2",
  ],
  [
    "blindfolded",
    "U2 R U' L2 U R' U' L2 U' D2 R D L2 D' R' D L2 D y R' D R U' R' D' R U y2 R' U M' U' R U M U' y U' L' U M' U' L U M U M U M' U M U M' M D' L' D M' D' L D R2 U' Rw U R' U' M U R U' R' U R2",
  ],
])("%s is given no method that it is not", (_, moves) => {
  expect(reviewOf(solveOf([moves])).method).toBe("other");
});

test("a scramble undone is no method", () => {
  const random = seededRandom(1);
  for (let round = 0; round < 20; round++) {
    const scramble = randomTurns(random, 25);
    const review = reviewOf({ size: 3, scramble, moves: invertMoves(scramble) });
    expect([review.method, lengths(review)]).toEqual(["other", [25]]);
  }
});

test("the usual method settles a doubtful solve, and no clear one", () => {
  const shortEoCross = solveOf([
    "F R' D2 L B' D",
    "U R U' R'",
    "U2 L' U L",
    "U L U L'",
    "U' R' U R",
    "R U R' U R U2 R'",
  ]);
  const methods = [shortEoCross, solveOf(ROUX_SOLVE)].map((solve) =>
    [undefined, "zz"].map((usual) => reviewOf(solve, { usual }).method),
  );
  expect(methods).toEqual([
    ["cfop", "zz"],
    ["roux", "roux"],
  ]);
});

test.each([
  ["seven", 2],
  ["seven", 3],
  ["layers", 3],
  ["seven", 4],
  ["seven", 5],
])("the tutor's own solve by %s of size %i has the tutor's steps", (id, size) => {
  const random = seededRandom(size);
  for (let round = 0; round < (size > 3 ? 1 : 8); round++) {
    const scramble = size > 3 ? scrambleOf(size, random) : randomTurns(random, 30);
    const { moves, steps } = methodFor({ id, size }).solve(applyMoves(solvedState(size), scramble));
    const review = reviewOf({ size, scramble, moves });
    expect([review.method, review.finish]).toEqual([size > 3 ? "reduction" : id, id]);
    expect(ids(review)).toBe(steps.map((step) => step.id).join(" "));
  }
});

test("a big cube's solve is its centres, its edges and then CFOP", () => {
  const steps = ["Rw U Rw' Fw2 R Uw", "Uw R U R' F R' F' R Uw'", ...CFOP_SOLVE];
  const review = reviewOf(solveOf(steps, 4));
  expect([review.method, review.splits.at(-2).case]).toEqual(["reduction", "OLL 45"]);
  expect(lengths(review)).toEqual(lengthsOf(steps));
});
