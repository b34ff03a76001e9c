import { expect, test } from "vitest";
import { cubiesAfter, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { simplify } from "../../../src-renderer/core/cube/move";
import { formatMove } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { scramble } from "../../../src-renderer/core/search/scramble";
import { ShortTables } from "../../../src-renderer/core/search/short-tables";
import { shortTables } from "../tables";
import { after, distanceOracle, turnsOf } from "./oracle";

const tables = await shortTables.load(3);
const noTables = new ShortTables(() => expect.unreachable("The tables were asked for."));

/** Draws the solved cube first: the highest numbers leave a shuffle in order, the lowest twist nothing. */
function solvedFirst(random) {
  const rigged = [...Array(7 + 11).fill(0.999), ...Array(7 + 11).fill(0)];
  return () => rigged.shift() ?? random();
}

test.each(SIZES)("a scramble of size %i follows from the seed", (size) => {
  const from = (seed) => scramble(size, seededRandom(seed), size === 3 ? tables : noTables);
  expect(from(1)).toEqual(from(1));
  expect(from(1)).not.toEqual(from(2));
});

test("a 3×3 scramble leads to the position that was drawn", () => {
  for (let seed = 0; seed < 20; seed++)
    expect(cubiesAfter(scramble(3, seededRandom(seed), tables))).toEqual(randomCubies(seededRandom(seed)));
});

test.each([2, 3])("size %i draws again when the position is too easy", (size) => {
  expect(randomCubies(solvedFirst(seededRandom(1)))).toEqual(cubiesAfter([]));
  expect(scramble(size, solvedFirst(seededRandom(1)), tables)).toEqual(
    scramble(size, seededRandom(1), tables),
  );
});

test("a 2×2 scramble is as long as its position is far from solved", () => {
  const distanceOf = distanceOracle(2, turnsOf("URF"), 5);
  for (let seed = 0; seed < 10; seed++) {
    const moves = scramble(2, seededRandom(seed), noTables);
    expect(distanceOf(after(2, moves)) ?? 11).toBe(moves.length);
  }
});

test.each([
  [4, 44, 27],
  [5, 60, 36],
  [6, 80, 45],
  [7, 100, 54],
])("size %i gets %i moves that do not cancel, of %i kinds", (size, length, kinds) => {
  const scrambles = Array.from({ length: 50 }, (_, seed) => scramble(size, seededRandom(seed), noTables));
  for (const moves of scrambles) {
    expect(moves).toHaveLength(length);
    expect(simplify(moves)).toEqual(moves);
  }
  expect(new Set(scrambles.flat().map((move) => formatMove(size, move))).size).toBe(kinds);
});
