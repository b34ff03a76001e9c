import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { CORNERS, piecesIn } from "../../../src-renderer/core/cube/cubies";
import { diagnose } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { normalise } from "../../../src-renderer/core/cube/diagnosis/normalise";
import { slotFacelets } from "../../../src-renderer/core/cube/geometry";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES, solvedState } from "../../../src-renderer/core/cube/state";
import { describeFault, mendByHand } from "../../../src-renderer/shared/i18n/faults";
import { cycled, painted, randomState, relettered } from "./cubes";

const verdict = (state) =>
  diagnose(state)
    .map(({ fault }) => fault)
    .join("+");
const slot = (name, size = 3) => slotFacelets(size, [...name]);
const exchanged = (state, a, b) => a.reduce((result, at, side) => cycled(result, [at, b[side]]), state);
const SOLVED = solvedState(3);

describe.each(SIZES)("size %i", (size) => {
  const random = seededRandom(size);
  const cubes = Array.from({ length: 20 }, () => relettered(random, randomState(random, size)));
  const verdicts = (spoil) => [...new Set(cubes.map((cube) => verdict(spoil(cube))))];

  test("a real cube is solvable in any letters", () => expect(verdicts((cube) => cube)).toEqual([""]));

  test("a twisted corner is found, with its direction", () => {
    for (const cube of cubes) {
      expect(diagnose(cycled(cube, slot("DFR", size)))).toMatchObject([{ direction: "clockwise" }]);
      expect(diagnose(cycled(cube, slot("ULB", size).reverse()))).toMatchObject([
        { direction: "counter-clockwise" },
      ]);
    }
  });

  test("two corners may change places only without middle edges", () => {
    const swap = (cube) => exchanged(cube, slot("URF", size), slot("UFL", size));
    expect(verdicts(swap)).toEqual([size % 2 === 1 ? "parity" : ""]);
  });

  test.skipIf(size === 2)("a flipped edge is found", () => {
    const flip = (cube) => cycled(cube, slot("UF", size));
    expect(verdicts(flip)).toEqual([size % 2 === 1 ? "flipped-edge" : "duplicate-piece"]);
  });
});

test.each([
  ["colour-count+no-such-piece", painted(SOLVED, 0, "R")],
  ["colour-count+duplicate-piece", painted(SOLVED, 19, "B")],
  ["colour-count+centres", painted(SOLVED, 4, "F")],
  ["no-such-piece", cycled(SOLVED, [4, 13])],
  ["twisted-corner+flipped-edge", cycled(cycled(SOLVED, slot("URF")), slot("DB"))],
  // A corner centre and an edge centre of a 5×5 can never change places.
  ["centres", cycled(solvedState(5), [6, 32])],
])("%s", (faults, state) => expect(verdict(state)).toBe(faults));

test("the suspects are the stickers to look at", () => {
  const suspects = (state) => diagnose(state).map(({ stickers }) => stickers);
  expect(suspects(painted(SOLVED, 0, "R"))).toEqual([[0], slot("ULB")]);
  expect(suspects(cycled(SOLVED, slot("FR")))).toEqual([slot("FR")]);
  expect(suspects(cycled(randomState(seededRandom(1), 3), slot("FR")))).toEqual([[]]);
});

test("messages speak of colours or of letters", () => {
  const [counts, piece] = diagnose(painted(SOLVED, 0, "R"));
  expect(describeFault(counts, STANDARD_PALETTE).en).toBe(
    "Each colour needs 9 stickers, but white has 8, red has 10.",
  );
  expect(describeFault(piece, undefined).en).toContain("the R-L-B corner at top-back-left");
  expect(describeFault(piece, STANDARD_PALETTE).cn).toContain("左后上的红橙蓝角块");
  expect(mendByHand(piece)).toBeUndefined();
  expect(mendByHand(diagnose(cycled(SOLVED, slot("URF")))[0]).en).toContain("counter-clockwise");
});

test.each([2, 3])("normalising size %i gives the usual pieces and keeps every colour", (size) => {
  const random = seededRandom(7);
  for (let round = 0; round < 50; round++) {
    const cube = relettered(random, randomState(random, size));
    const { state, palette } = normalise(cube, STANDARD_PALETTE);
    expect(
      piecesIn(state, CORNERS)
        .map(({ home }) => home)
        .sort(),
    ).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(Array.from(state, (letter) => palette[letter])).toEqual(
      Array.from(cube, (letter) => STANDARD_PALETTE[letter]),
    );
  }
});
