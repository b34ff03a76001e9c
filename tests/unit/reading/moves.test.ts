import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatMoves, movesByName } from "../../../src-renderer/core/cube/notation";
import {
  formatOriginal,
  ORIGINAL_MOVES,
  originalMoves,
} from "../../../src-renderer/core/cube/original-names";
import { MOVE_LIMITS, readMoves } from "../../../src-renderer/core/cube/reading/moves";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { describeMoveError } from "../../../src-renderer/shared/i18n/reading";
import { anyMoves, anySizeAndMoves } from "../arbitraries";

/** The moves as printed, or the kind of error and the text that it points at. */
function read(text, size = 3, notation = "standard") {
  const reading = readMoves(text, size, notation);
  if (reading.ok) return formatMoves(size, reading.moves);
  const { kind, offset, length } = reading.error;
  return `${kind} at ${text.slice(offset, offset + length)}`;
}

describe("on a 3×3", () => {
  test.each([
    ["", ""],
    ["RUR'U'R2D2", "R U R' U' R2 D2"],
    ["R’ U′ F` D´ Lʼ B‘ Ri R⁻¹ R^-1", "R' U' F' D' L' B' R' R' R'"],
    ["R2' F'2 R1 U3 L3' D² R4", "R2 F2 R U' L D2"],
    ["r Rw' RW2 u2 M e' S x Y z2", "Rw Rw' Rw2 Uw2 M E' S x y z2"],
    ["R2U", "R2 U"],
    ["R 2U", "R E'"],
    ["R'2U", "R2 U"],
    ["R, U2,F';D. L、B", "R U2 F' D L B"],
    ["\ufeffＲ　Ｕ＇（Ｆ２）\u200b\r\nD", "R U' F2 D"],
    ["(R U)2 {F D}' [L B]", "R U R U D' F' L B"],
    ["(R U)2' (F D)'2", "U' R' U' R' D' F' D' F'"],
    ["(R) × 3 (U)*2 (F)x3 (D) x 2 (L)^2 (B) 2", "R R R U U F F F D D L L B B"],
    ["2(R U) 2 × (F)", "R U R U F F"],
    ["(R U) x2 (F) x 2U", "R U x2 F x E'"],
    ["[R, U] [F: D]", "R U R' U' F D F'"],
    ["[F: [R, U]]'", "F U R U' R' F'"],
    ["[F: R, U]", "F R U R' U' F'"],
    ["【R，(U, D)】", "R U D R' D' U'"],
    ["[r] [u'] [d2]", "x y' y2"],
    ["R // U (\nF # D\nL /* B\n] */ U", "R F L U"],
    ["R U (2f) F (20f*) D (12 moves) L (11f, 13q) B（7步）", "R U F D L B"],
    ["Scramble: R U\nF2L 1: F\n2nd pair: D\n打乱：L", "R U F D L"],
    ["1. R U\n2) F", "R U F"],
    ["“R U'”", "R U'"],
    ["`R U'`\n", "R U'"],
    ["```\nR U\n```", "R U"],
  ])("reads %j", (text, moves) => expect(read(text)).toBe(moves));

  test.each([
    ["R U 2'", "stray-suffix at 2'"],
    ["R ' U", "stray-suffix at '"],
    ["R''", "stray-suffix at '"],
    ["Ｒ Ｑ２ U", "unknown-move at Ｑ２"],
    ["R 😀", "unknown-move at 😀"],
    ["blue", "unknown-move at e"],
    ["R (U F", "unclosed at ("],
    ["[R, U", "unclosed at ["],
    ["R /* U", "unclosed at /*"],
    ["R U)", "unopened at )"],
    ["(R U]", "unopened at ]"],
    ["4Rw", "no-such-layer at 4Rw"],
    ["0R", "no-such-layer at 0R"],
    ["R22", "bad-amount at R22"],
    ["[R, U, F]", "misplaced-separator at ,"],
    ["R U: F", "misplaced-separator at :"],
    ["[R, ]", "empty-side at ,"],
    ["(R U)x2", "ambiguous-times at x2"],
  ])("refuses %j", (text, error) => expect(read(text)).toBe(error));
});

test.each([
  [5, "2R 3Rw 2-3Rw' 3r2 2-3r r", "2R 3Rw 2-3Rw' 3Rw2 2-3Rw Rw"],
  [4, "R2 2R R2U R 2U R2'3Rw", "R2 2R R2 U R 2U R2 3Rw"],
  [5, "(3f) (44f)", "3Fw"],
  [4, "R3Uw", "ambiguous-number at R3U"],
  [4, "R'2U", "ambiguous-number at R'2U"],
  [4, "R22U", "ambiguous-number at R22U"],
  [5, "3-2Rw", "no-such-layer at 3-2Rw"],
  [2, "M", "no-such-layer at M"],
])("on size %i, %j", (size, text, result) => expect(read(text, size)).toBe(result));

test("whatever is printed reads back", () => {
  fc.assert(
    fc.property(anySizeAndMoves, ([size, moves]) => {
      expect(readMoves(formatMoves(size, moves), size)).toMatchObject({ ok: true, moves });
    }),
  );
  fc.assert(
    fc.property(anyMoves(3), (moves) => {
      expect(readMoves(formatMoves(3, moves).replaceAll(" ", ""), 3)).toMatchObject({ ok: true, moves });
    }),
  );
});

describe("the original's names", () => {
  test("are read only when chosen, before standard moves", () => {
    expect(read("UL RD2 XCL mu R' Uw", 3, "original")).toBe("U R2 U D' M' R' Uw");
    expect(read("UL")).toBe("U L");
    expect(read("MU", 2, "original")).toBe("no-such-layer at MU");
  });

  test("all turn a 3×3; the middle ones miss on a 2×2", () => {
    expect(ORIGINAL_MOVES.filter((name) => originalMoves(3, name))).toHaveLength(30);
    expect(ORIGINAL_MOVES.filter((name) => !originalMoves(2, name)).join()).toBe("ML,MR,MU,MD,MC,MA");
  });

  test.each(SIZES)("read back as printed on size %i", (size) => {
    const moves = [...movesByName(size).values()];
    const text = moves.map((move) => formatOriginal(size, move)).join(" ");
    expect(text).toContain("UL2");
    expect(readMoves(text, size, "original")).toMatchObject({ ok: true, moves });
  });
});

describe("limits", () => {
  const kindOf = (text) => readMoves(text, 3).error?.kind;
  const nested = (depth) => `${"(".repeat(depth)}R${")".repeat(depth)}`;

  test("hold exactly", () => {
    expect(readMoves(`(R)${MOVE_LIMITS.moves}`, 3).moves).toHaveLength(MOVE_LIMITS.moves);
    expect(kindOf(`(R)${MOVE_LIMITS.moves} U`)).toBe("too-many-moves");
    expect(read(nested(MOVE_LIMITS.nesting))).toBe("R");
    expect(kindOf(nested(MOVE_LIMITS.nesting + 1))).toBe("too-deep");
    expect(kindOf(" ".repeat(MOVE_LIMITS.characters + 1))).toBe("too-long");
  });

  test("are met before anything is expanded", () => {
    expect(kindOf(`(R)${"9".repeat(400)}`)).toBe("too-many-moves");
    expect(kindOf(`${"[".repeat(45)}R${", U]".repeat(45)}`)).toBe("too-many-moves");
    expect(read("(()999999999999)999999999999")).toBe("");
  });
});

test("an error names its line, column and text", () => {
  const text = "R U\r\n// 😀\r\nF 4Rw";
  expect(describeMoveError(readMoves(text, 3).error, text)).toEqual({
    en: "Line 3, column 3: a 3×3 has no layers for “4Rw” to turn.",
    cn: expect.stringMatching(/第 3 行第 3 列.*4Rw/),
    tw: expect.stringMatching(/第 3 行.*4Rw/),
  });
});

test("any text gives real moves or a refusal that points into it", () => {
  const noise = fc.string({
    unit: fc.constantFrom(..."RUrwMxXCL0123-'’i^*× \n()[]{},:./#\"f"),
    maxLength: 14,
  });
  const texts = fc.oneof(noise, fc.string({ unit: "binary" }));
  const notations = fc.constantFrom("standard", "original");
  const check = (text, size, notation) => {
    const { ok, moves, error } = readMoves(text, size, notation);
    if (ok) return expect(readMoves(formatMoves(size, moves), size).moves).toEqual(moves);
    expect(error.length).toBeGreaterThan(0);
    expect(error.offset + error.length).toBeLessThanOrEqual(text.length);
    expect(describeMoveError(error, text).en).toMatch(/^Line \d+, column \d+: /);
  };
  fc.assert(
    fc.property(texts, fc.constantFrom(...SIZES), notations, (...input) => void check(...input)),
    { numRuns: 5000 },
  );
});
