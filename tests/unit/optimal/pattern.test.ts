import { expect, test } from "vitest";
import { fromCubies, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom, shuffled } from "../../../src-renderer/core/cube/random";
import { readState } from "../../../src-renderer/core/cube/reading/state";
import { applyMoves, isSolved } from "../../../src-renderer/core/cube/state";
import { differenceOf, letteredLike } from "../../../src-renderer/core/search/pattern";
import { shortestWithin } from "../../../src-renderer/core/search/short";
import { after, turnsOf, wander } from "../short/oracle";
import { shortTables } from "../tables";

const tables = await shortTables.load(3);

test.each([2, 3])("what solves the difference makes the pattern, sticker for sticker, at size %i", (size) => {
  const random = seededRandom(size);
  for (const { rotations } of regrips(size)) {
    const held = shuffled(random, regrips(size))[0].rotations;
    const cube = applyMoves(fromCubies(randomCubies(random), size), held);
    const pattern = applyMoves(cube, [...wander(random, turnsOf("URFDLB"), 6), ...rotations]);
    const difference = differenceOf(cube, pattern);
    const moves = shortestWithin(difference.state, tables, 6);
    expect(applyMoves(cube, [...moves, ...difference.rotations])).toBe(pattern);
  }
});

test.each([2, 3])("no moves lead to a cube with two colours exchanged, at size %i", (size) => {
  const cube = after(size, algorithm("R U F", size));
  expect(
    differenceOf(
      cube,
      cube.replace(/[UD]/g, (face) => (face === "U" ? "D" : "U")),
    ),
  ).toBeUndefined();
});

test("a pattern in colours means those colours, however it is held", () => {
  const inColours = (moves) =>
    readState(after(3, algorithm(moves)).replace(/./g, (face) => "wrgyob"["URFDLB".indexOf(face)]));
  const cube = inColours("R U F x");
  const { state, rotations } = differenceOf(cube.state, letteredLike(cube, inColours("R U F y")));
  expect(isSolved(state)).toBe(true);
  expect(rotations).not.toEqual([]);
});
