import { expect, test } from "vitest";
import { FACES } from "../../../src-renderer/core/cube/face";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { countTurns, faceMove, isRotation } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { waysThrough } from "../../../src-renderer/core/review/better-way";
import { hasPairs, isStepDone } from "../../../src-renderer/core/review/goal";
import { positionsOf } from "../../../src-renderer/core/review/reconstruction";
import { reviewOf } from "../../../src-renderer/core/review/review";
import { shortestCross } from "../../../src-renderer/core/search/cross";
import { shortestPair, shortestXCross } from "../../../src-renderer/core/search/pairs";
import { CFOP_SOLVE } from "../timer/cfop-solve";
import { algorithmOf, LAYERS_SOLVE, randomTurns, solveOf, withLastLayer, ZZ_SOLVE } from "./solves";

test("the cross and then the shortest pairs, each comfortable, build two layers from any hold", () => {
  const random = seededRandom(7);
  for (const { rotations, hold } of regrips(3)) {
    const colour = hold.R;
    let state = applyMoves(solvedState(3), [...randomTurns(random, 30), ...rotations]);
    state = applyMoves(state, shortestCross(state, colour));
    for (let pairs = 1; pairs <= 4; pairs++) {
      const way = shortestPair(state, colour) ?? [];
      const turns = way.filter((move) => !isRotation(3, move));
      expect(formatMoves(3, turns)).not.toMatch(/D|B|F2/);
      state = applyMoves(state, way);
      expect(hasPairs(state, colour, pairs)).toBe(true);
    }
  }
});

test("of the open pairs, the one that takes fewest turns is chosen", () => {
  const state = applyMoves(solvedState(3), algorithm("R U2 R' U R U' R' U L' U' L"));
  expect(formatMoves(3, shortestPair(state, "D"))).toBe("L' U L");
});

test("no x-cross is shorter than the one found", () => {
  const turns = FACES.flatMap((face) => [1, 2, 3].map((quarters) => faceMove(face, quarters)));
  const isWithin = (state, left) =>
    hasPairs(state, "D", 1) ||
    (left > 0 && turns.some((turn) => isWithin(applyMoves(state, [turn]), left - 1)));
  const random = seededRandom(2);
  for (const count of [4, 4, 4, 4, 30, 30]) {
    const state = applyMoves(solvedState(3), randomTurns(random, count));
    const way = shortestXCross(state, "D");
    const length = countTurns(3, way);
    expect([hasPairs(applyMoves(state, way), "D", 1), length <= Math.min(count, 10)]).toEqual([true, true]);
    if (count <= 4 && length > 0) expect(isWithin(state, length - 1)).toBe(false);
  }
});

test.each([
  ["CFOP", solveOf(CFOP_SOLVE.with(0, `x2 U U' ${CFOP_SOLVE[0]}`))],
  ["a shared half turn", solveOf(CFOP_SOLVE.toSpliced(1, 4, "U R U' R2", "U' R", "U2 L' U L", "U L U L'"))],
  ["ZZ", solveOf(ZZ_SOLVE)],
  ["layers", solveOf(LAYERS_SOLVE)],
  ["a 4×4", solveOf(["Rw U Rw' Fw2 R Uw", "Uw R U R' F R' F' R Uw'"], 4)],
])("each way through %s does its step, from the cube as it was held", (_, solve) => {
  const [review, positions] = [reviewOf(solve), positionsOf(solve)];
  const done = review.splits.flatMap(({ from }, step) =>
    waysThrough(solve, review, step).map(({ moves }) =>
      isStepDone(applyMoves(positions[from], moves), review, step),
    ),
  );
  expect(new Set(done)).toEqual(new Set([true]));
});

test("a way is better only if it takes fewer turns", () => {
  const better = (solve, step) =>
    waysThrough(solve, reviewOf(solve), step).filter(({ isBetter }) => isBetter);
  expect(better(solveOf(CFOP_SOLVE.with(0, "R F D D L D")), 0)).toEqual([]);
  expect(better(solveOf(CFOP_SOLVE.with(0, `U U' ${CFOP_SOLVE[0]}`)), 0)).toMatchObject([
    { by: "cross", turns: 5 },
  ]);
  const twoLooks = withLastLayer("", `${algorithmOf("PLL T")} 800 U ${algorithmOf("PLL Ua")}`);
  expect(better(twoLooks, 6)).toMatchObject([{ by: "algorithm" }]);
});
