import { expect, test } from "vitest";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { wingParity } from "../../../src-renderer/core/search/big/pieces/parity";
import { randomFourByFour } from "../../../src-renderer/core/search/big/random-state";
import { competitionScramble, scramble } from "../../../src-renderer/core/search/scramble";
import { shortTables } from "../tables";

test("a 4×4 scramble leads to the position that was drawn, by the usual moves", async () => {
  for (let seed = 0; seed < 3; seed++) {
    const moves = competitionScramble(4, seededRandom(seed), await shortTables.load(4));
    const scrambled = applyMoves(solvedState(4), moves);
    const holds = regrips(4).map(({ rotations }) => applyMoves(scrambled, rotations));
    expect(holds).toContain(randomFourByFour(seededRandom(seed)));
    expect(formatMoves(4, moves)).toMatch(/^(([URFDLB]|[URF]w)['2]?( |$)){35,55}$/);
  }
});

test("it follows from the seed", async () => {
  const tables = await shortTables.load(4);
  expect(competitionScramble(4, seededRandom(9), tables)).toEqual(
    competitionScramble(4, seededRandom(9), tables),
  );
});

test("each colour is as likely as any on each sticker, and the wings are odd half the time", () => {
  const random = seededRandom(1);
  const states = Array.from({ length: 3000 }, () => randomFourByFour(random));
  const countOf = (test) => states.filter(test).length;
  // Five standard deviations either way.
  for (let facelet = 0; facelet < 96; facelet++) {
    for (const letter of "URFDLB")
      expect(Math.abs(countOf((state) => state[facelet] === letter) - 500)).toBeLessThan(102);
  }
  const wings = wingParity(4);
  expect(Math.abs(countOf((state) => wings.read(state)[0] === 1) - 1500)).toBeLessThan(137);
});

test("a seed still gives the quick scramble that it always gave", () => {
  expect(formatMoves(6, scramble(6, seededRandom(1), shortTables).slice(0, 8))).toBe(
    "3Rw U Bw2 U' Fw R2 Rw D",
  );
});

test.each([2, 3, 5, 6, 7])("size %i has only one kind of scramble", async (size) => {
  const tables = await shortTables.load(3);
  expect(competitionScramble(size, seededRandom(1), tables)).toEqual(scramble(size, seededRandom(1), tables));
});
