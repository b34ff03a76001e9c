import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { normalise } from "../../../src-renderer/core/cube/diagnosis/normalise";
import { isRotation, lengthOf } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { flipParity, halfOf, swapParity } from "../../../src-renderer/core/methods/reduction/algorithms";
import { reduce } from "../../../src-renderer/core/methods/reduction/reduce";
import { finish, reduceByHand } from "../../../src-renderer/core/search/big/finish";
import { allMoves } from "../../../src-renderer/core/search/big/phases/moves";
import { shortBudgetMs, shortestWithin, solveShort } from "../../../src-renderer/core/search/short";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { pick } from "../diagnosis/cubes";
import { anyMoves, leavesSolved } from "../reduction/cubes";
import { shortTables } from "../tables";

const after = (size, moves) => applyMoves(solvedState(size), moves);
const movesOf = (card, size) => algorithm(notationOf(card), size);

/** With a clock that stands still the beams are at their narrowest, on any machine. */
const HURRIED = { now: () => 0 };

/** The length of the solution, once the independent model has agreed to it. */
async function solvedIn(size, scramble) {
  const { moves } = solveShort(after(size, scramble), await shortTables.load(size), HURRIED);
  expect(await leavesSolved(size, [...scramble, ...moves])).toBe(true);
  expect(moves.some((move) => isRotation(size, move))).toBe(false);
  return lengthOf(size, moves);
}

// The lesson's reduction takes far more than `most`, so that bound shows that the phases did the work.
describe.each([
  { size: 4, cubes: 4, most: 65 },
  { size: 5, cubes: 2, most: 115 },
  { size: 6, cubes: 1, most: 180 },
  { size: 7, cubes: 1, most: 260 },
])("the $size×$size", ({ size, cubes, most }) => {
  test("is solved from random states, in any hold", async () => {
    const random = seededRandom(size);
    for (let cube = 0; cube < cubes; cube++)
      expect(await solvedIn(size, anyMoves(random, size, 200))).toBeLessThanOrEqual(most);
  });

  test("is solved when it is half built", async () => {
    const scramble = anyMoves(seededRandom(size, 1), size, 200);
    const { centres, edges } = reduce(after(size, scramble));
    const built = [...centres, ...edges.slice(0, edges.length / 2)].flatMap((part) => part.moves);
    expect(await solvedIn(size, [...scramble, ...built])).toBeLessThanOrEqual(most);
  });

  test("gets only face turns when it turns like a 3×3", async () => {
    const scramble = algorithm("x R U F' L2 D B R' U2 F D' y L B2 U R2 F' D L' B U' R F2", size);
    expect(await solvedIn(size, scramble)).toBeLessThanOrEqual(21);
  });

  test("gets no more turns than it is from solved, up to four", async () => {
    const random = seededRandom(size, 2);
    for (let length = 0; length <= 4; length++) {
      const scramble = [
        ...algorithm("z", size),
        ...Array.from({ length }, () => pick(random, allMoves(size))),
      ];
      expect(await solvedIn(size, scramble)).toBeLessThanOrEqual(length);
    }
    const sliced = after(size, algorithm("2R 2U'", size));
    expect(solveShort(sliced, shortTables, HURRIED)).toMatchObject({ moves: { length: 4 }, optimal: true });
    expect(shortestWithin(sliced, shortTables, 3)).toBeUndefined();
  });

  test("has a light scramble undone", async () => {
    expect(await solvedIn(size, algorithm("Rw U F' Uw2 L Fw D", size))).toBeLessThanOrEqual(7);
  });

  test("has a sure way through every parity", async () => {
    const { twoPhase } = await shortTables.load(size);
    const flip = movesOf(flipParity(size, halfOf(size)), size);
    const swap = size % 2 === 0 ? movesOf(swapParity(size), size) : [];
    for (const scramble of [flip, swap, [...flip, ...swap]]) {
      const state = after(size, scramble);
      const moves = finish([reduceByHand(state)], twoPhase, () => true);
      expect(await leavesSolved(size, [...scramble, ...moves])).toBe(true);
    }
  });
});

test("any colour scheme will do", async () => {
  const mirrored = after(4, anyMoves(seededRandom(7), 4, 100)).replace(/[DB]/g, (letter) =>
    letter === "D" ? "B" : "D",
  );
  const { moves } = solveShort(
    normalise(mirrored, STANDARD_PALETTE).state,
    await shortTables.load(4),
    HURRIED,
  );
  expect(isSolved(applyMoves(mirrored, moves))).toBe(true);
});

test("every report is a solution, none longer than the one before, and the last is the answer", async () => {
  const state = after(4, anyMoves(seededRandom(8), 4, 100));
  const reports = [];
  const onProgress = ({ moves }) => reports.push(moves);
  const { moves } = solveShort(state, await shortTables.load(4), { ...HURRIED, onProgress });
  const lengths = reports.map((report) => lengthOf(4, report));
  expect(reports.every((report) => isSolved(applyMoves(state, report)))).toBe(true);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  expect(lengths[0]).toBeGreaterThan(lengthOf(4, moves));
  expect(reports.at(-1)).toEqual(moves);
});

test("it goes on, in several passes, until the time that it was given", async () => {
  // Each look at this clock takes 40 ms, so that the test does not wait for real time.
  let ms = 0;
  const state = after(4, anyMoves(seededRandom(9), 4, 100));
  const options = { now: () => (ms += 40), improveMs: 6000 };
  const { moves } = solveShort(state, await shortTables.load(4), options);
  expect(isSolved(applyMoves(state, moves))).toBe(true);
  expect(ms).toBeGreaterThan(5000);
  expect(ms).toBeLessThan(12_000);
});

test("only the big cubes take time unasked", () => {
  expect([2, 3].map(shortBudgetMs)).toEqual([0, 0]);
  expect(shortBudgetMs(4)).toBeGreaterThan(0);
});

test("a 4×4 in a hurry gets the phases' solution and no other", async () => {
  const state = after(4, anyMoves(seededRandom(10), 4, 100));
  const lengths = [];
  const onProgress = ({ moves }) => lengths.push(lengthOf(4, moves));
  const { moves } = solveShort(state, await shortTables.load(4), { ...HURRIED, improveMs: 300, onProgress });
  expect(isSolved(applyMoves(state, moves))).toBe(true);
  expect(lengths).toEqual([lengthOf(4, moves)]);
  expect(lengths[0]).toBeLessThanOrEqual(65);
});
