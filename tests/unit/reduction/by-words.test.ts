import { describe, expect, test } from "vitest";
import { asThreeByThree } from "../../../src-renderer/core/cube/lens";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { toggled } from "../../../src-renderer/core/methods/reduction/parity";
import { enlarge } from "../../../src-renderer/core/methods/reduction/scale";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { solveByWords } from "./by-words";
import { anyMoves, wholeCentres, wholeRims } from "./cubes";

describe.each(["seven", "layers", "cfop"])("finishing by %s", { timeout: 60_000 }, (id) => {
  const random = seededRandom(id.length);

  test.each([
    [4, 6],
    [5, 1],
  ])("the words alone solve new cubes of size %i", (size, count) => {
    for (let made = 0; made < count; made++) {
      const cube = applyMoves(solvedState(size), anyMoves(random, size, 30 * size));
      expect(isSolved(solveByWords(cube, id, random)), cube).toBe(true);
    }
  });

  test.each([4, 6])("the tutor solves size %i with either parity, or both", (size) => {
    const method = methodFor({ id, size });
    for (const parities of [{ flip: true }, { swap: true }, { flip: true, swap: true }]) {
      const small = applyMoves(solvedState(3), anyMoves(random, 3, 40));
      const cube = enlarge(size, toggled(small, "U", parities));
      const { moves, steps } = method.solve(cube, { firstColour: "U" });
      expect(isSolved(applyMoves(cube, moves))).toBe(true);
      const met = steps.flatMap(({ parts }) => parts).filter((part) => part.case.startsWith("parity-"));
      expect(met.map((part) => part.case.slice("parity-".length)).sort()).toEqual(Object.keys(parities));
    }
  });

  test("a 3×3's card does on a big cube what it does on the 3×3", () => {
    const { cards } = methodFor({ id, size: 5 });
    for (const small of methodFor({ id, size: 3 }).cards.filter((card) => card.algorithm)) {
      const after = (size, card) =>
        applyMoves(solvedState(size), algorithm(notationOf(card.algorithm), size));
      const big = after(
        5,
        cards.find((card) => card.id === small.id),
      );
      expect([wholeCentres(big).length, wholeRims(big), asThreeByThree(big)], small.id).toEqual([
        6,
        24,
        after(3, small),
      ]);
    }
  });
});
