import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, SIZES, solvedState } from "../../../src-renderer/core/cube/state";
import { MARKS } from "../../../src-renderer/shared/colours/marks";
import { STANDARD_HEXES, schemeFor } from "../../../src-renderer/shared/colours/schemes";
import { cubePicture } from "../../../src-renderer/view/cube-picture";
import { emphasise } from "../../../src-renderer/view/emphasis";

const scheme = schemeFor("standard", STANDARD_HEXES);

/** The stickers' letters and centres, in reading order. */
function stickersIn(options) {
  return cubePicture({ scheme, ...options })
    .shapes.flatMap(({ fill, transform }) => {
      const letter = Object.keys(scheme.hexes).find((face) => scheme.hexes[face] === fill);
      const [x, y] = transform?.slice(0, -1).split(" ").slice(-2).map(Number) ?? [];
      return letter ? [{ letter, x, y }] : [];
    })
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

const lettersIn = (options) => stickersIn(options).map(({ letter }) => letter);

test.each(SIZES)("each view of size %i shows its faces", (size) => {
  const state = solvedState(size);
  const seen = (view) => lettersIn({ state, view }).sort().join("");
  const faces = (letters) => [...letters].map((letter) => letter.repeat(size * size)).join("");
  expect(["above", "below", "net"].map(seen)).toEqual(["FRU", "DFR", "BDFLRU"].map(faces));
  expect(["above-left", "below-left"].map(seen)).toEqual(["FLU", "DFL"].map(faces));
  expect(seen("top")).toHaveLength(size * size + 4 * size);
});

test("the top view has each side sticker beside its piece", () => {
  const state = applyMoves(solvedState(3), algorithm("R F"));
  expect(lettersIn({ state, view: "top" }).join("")).toBe(["BBU", "LUUFR", "LUUFR", "DLLLU", "FFF"].join(""));
});

test("a dimmed sticker is smaller, and keeps its very colour and its mark", () => {
  const state = solvedState(3);
  const emphasis = emphasise(state, { dim: [0, 1], piece: [2] });
  expect(lettersIn({ state, emphasis })).toEqual(lettersIn({ state }));
  const whites = cubePicture({ state, emphasis, scheme }).shapes.filter(
    ({ fill }) => fill === scheme.hexes.U,
  );
  expect(new Set(whites.map(({ d }) => d)).size).toBe(3);
  const { shapes } = cubePicture({ state, emphasis, scheme: schemeFor("colourBlind", STANDARD_HEXES) });
  expect(shapes.filter(({ d }) => d === MARKS.U)).toHaveLength(9);
});

test.each(["above", "below", "top", "net"])("the %s view can show any move", (view) => {
  const state = solvedState(5);
  const pictures = algorithm("R R' R2 Rw U U' F F' M x x' y y' z z2", 5).map((move) =>
    JSON.stringify(cubePicture({ state, scheme, view, move })),
  );
  expect(new Set(pictures).size).toBe(pictures.length);
  expect(pictures.join("")).not.toMatch(/NaN|null|undefined/);
});
