import { describe, expect, test } from "vitest";
import { isSolvable } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { fillForced } from "../../../src-renderer/core/cube/diagnosis/forced";
import { FACES } from "../../../src-renderer/core/cube/face";
import { slotFacelets } from "../../../src-renderer/core/cube/geometry";
import { randomBelow, seededRandom, shuffled } from "../../../src-renderer/core/cube/random";
import { after, painted, randomState, relettered } from "./cubes";

const erased = (state, stickers) => stickers.reduce((draft, at) => painted(draft, at, "?"), state);
const slots = (names) => names.split(" ").flatMap((name) => slotFacelets(3, [...name]));
const CUBE = after("R U F' L2 D B R' U2");

/** Every solvable way to paint a draft, by trying them all. */
function completions(draft) {
  if (!draft.includes("?")) return isSolvable(draft) ? [draft] : [];
  const left = FACES.filter((face) => draft.split(face).length <= draft.length / 6);
  return left.flatMap((face) => completions(draft.replace("?", face)));
}

describe.each([2, 3])("size %i", (size) => {
  const random = seededRandom(size);
  const draftOf = (truth, gaps) =>
    erased(truth, shuffled(random, [...Array(truth.length).keys()]).slice(0, gaps));

  test("fills exactly what all completions agree on", () => {
    for (let round = 0; round < 25; round++) {
      const draft = draftOf(relettered(random, randomState(random, size)), 6);
      const [first, ...others] = completions(draft);
      const agreed = Array.from(first, (letter, at) =>
        others.every((other) => other[at] === letter) ? letter : "?",
      );
      expect(fillForced(draft)).toBe(agreed.join(""));
    }
  });

  test("never guesses, however little is painted", () => {
    for (let round = 0; round < 200; round++) {
      const truth = relettered(random, randomState(random, size));
      const filled = fillForced(draftOf(truth, randomBelow(random, truth.length + 1)));
      expect(truth).toMatch(new RegExp(filled.replaceAll("?", ".")));
    }
  });
});

test("the last corner, edge and centre follow from the rest", () => {
  expect(fillForced(erased(CUBE, slots("URF DB L")))).toBe(CUBE);
});

test("parity decides between the last two edges", () => {
  // Both show the top colour, so either could lie in either slot.
  const cube = after("U");
  expect(fillForced(erased(cube, [slots("UF")[1], slots("UB")[1]]))).toBe(cube);
});

test("two blank edges stay blank", () => {
  const draft = erased(CUBE, slots("UF DB"));
  expect(fillForced(draft)).toBe(draft);
});

test("a contradictory draft is left alone", () => {
  const draft = erased(painted(after(""), 0, "R"), [53]);
  expect(fillForced(draft)).toBe(draft);
});
