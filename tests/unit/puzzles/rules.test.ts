import fc from "fast-check";
import { expect, test } from "vitest";
import { rotationsTo } from "../../../src-renderer/core/cube/hold";
import { simplify } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMove, movesByName } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { deal } from "../../../src-renderer/core/puzzles/deal";
import { hintFor } from "../../../src-renderer/core/puzzles/hint";
import { asHeld, foulIn, isSolvedBy, lineOf, turnsOf } from "../../../src-renderer/core/puzzles/line";
import { KINDS, rulesOf } from "../../../src-renderer/core/puzzles/puzzle";
import { distance } from "./oracle";

const turnsIn = (moves, size = 3) => lineOf(size, algorithm(moves, size)).turns;

test.each([
  [3, "R R", 1],
  [3, "R' R'", 1],
  [3, "R y F", 1],
  [3, "R L R", 2],
  [3, "M", 2],
  [3, "M R'", 1],
  [3, "Rw L", 1],
  [3, "R U U' R' x", 0],
  [2, "R L", 1],
  [2, "R L'", 0],
  [4, "R 2R", 1],
  [4, "2R", 2],
  [4, "Rw Lw", 1],
])("on a cube of size %i, %s counts %i", (size, moves, count) => {
  expect(turnsIn(moves, size)).toHaveLength(count);
});

test.each([2, 3, 4])("at size %i a line makes what its moves made, and leads on from there", (size) => {
  const anyMove = fc.constantFrom(...movesByName(size).values());
  const anyTurn = fc.constantFrom(...turnsOf({ size }));
  const holds = (moves, next) => {
    const { turns, hold } = lineOf(size, moves);
    const made = applyMoves(solvedState(size), [...turns, ...rotationsTo(size, hold)]);
    expect(made).toBe(applyMoves(solvedState(size), moves));
    expect(lineOf(size, [...moves, asHeld(size, hold, next)]).turns).toEqual(simplify([...turns, next]));
  };
  fc.assert(fc.property(fc.array(anyMove, { maxLength: 8 }), anyTurn, holds), { seed: 1, numRuns: 100 });
});

test.each([
  ["twoFaces", "R U' R2", undefined],
  ["twoFaces", "R F", "F"],
  ["twoFaces", "y F", undefined],
  ["twoFaces", "y R", "B"],
  ["halfTurns", "R2 U", undefined],
  ["halfTurns", "M", undefined],
  ["halfTurns", "R U", "R"],
  ["halfTurns", "R R U' U' F", undefined],
])("under the rules of %s, the foul in %s is %s", (kind, moves, foul) => {
  const found = foulIn(rulesOf(kind), turnsIn(moves));
  expect(found && formatMove(3, found)).toBe(foul);
});

test("a goal is reached however the cube is held, and only within the rules", () => {
  expect(isSolvedBy({ kind: "pattern", setup: "U D'" }, turnsIn("E"))).toBe(true);
  expect(isSolvedBy({ kind: "cross", setup: "R F" }, turnsIn("F' R' D"))).toBe(true);
  expect(isSolvedBy({ kind: "cross", setup: "R F" }, turnsIn("F' R' U"))).toBe(false);
  expect(isSolvedBy({ kind: "face", setup: "R F" }, turnsIn("F' R' U"))).toBe(true);
  expect(isSolvedBy({ kind: "halfTurns", setup: "U2" }, turnsIn("R L U2 R' L' U2 R L F2"))).toBe(false);
});

test.each(KINDS)("a hint in a %s puzzle is exact, wherever the player has gone", (kind) => {
  const rules = rulesOf(kind);
  const puzzle = deal(kind, 3, seededRandom(7));
  const holds = (moves) => {
    const turns = simplify(moves);
    fc.pre(!isSolvedBy(puzzle, turns));
    const { left, isLowerBound, astray, next } = hintFor(puzzle, turns);
    expect([distance(puzzle, left, turns), isLowerBound]).toEqual([left, false]);
    expect(distance(puzzle, left - 1, [...turns, next])).toBe(left - 1);
    const keepsPar = (count) => distance(puzzle, puzzle.par - count, turns.slice(0, count)) !== undefined;
    if (astray !== undefined) expect([keepsPar(astray), keepsPar(astray + 1)]).toEqual([true, false]);
    else expect(keepsPar(turns.length) || turns.at(-1).turns !== 2).toBe(true);
  };
  const someTurns = fc.array(fc.constantFrom(...turnsOf(rules)), { maxLength: 2 });
  fc.assert(fc.property(someTurns, holds), { seed: 2, numRuns: 8 });
});

test.each([
  ["cube", "U R2", "R", { left: 2, astray: undefined }, "R"],
  ["cube", "U R2", "R'", { left: 2, astray: undefined }, "R'"],
  ["cube", "F U R2", "R2 U", { left: 2, astray: 1 }, "U2"],
  ["halfTurns", "U2 R2 L2", "M", { left: 3, astray: undefined }, "R"],
  ["halfTurns", "U2 R2", "F", { left: 3, astray: 0 }, "F'"],
  ["cube", "U", "R F2 D B' L U2 F R' D2 B L2 F' U R", { left: 11, isLowerBound: true, astray: 0 }, "R'"],
])("in a %s puzzle set up by %s, the hint after %s", (kind, setup, moves, expected, next) => {
  const hint = hintFor({ kind, setup, par: algorithm(setup).length }, turnsIn(moves));
  expect({ astray: undefined, ...hint }).toMatchObject(expected);
  expect(formatMove(3, hint.next)).toBe(next);
});
