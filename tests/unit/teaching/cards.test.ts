import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { ALGORITHMS } from "../../../src-renderer/core/methods/seven/cards/algorithms";
import { rulesFor, rulesOf } from "../../../src-renderer/core/methods/seven/cards/rules";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { explainCard, settingOf } from "../../../src-renderer/core/teaching/explain";
import { faceletsAfter } from "../../../src-renderer/core/teaching/highlights";
import { randomStates } from "../seven-step/stickers";
import { doCard, sees, turned } from "./reader";

function followCards(start) {
  let state = ["", "x", "x'", "x2", "z", "z'"]
    .map((moves) => turned(start, moves))
    .find((held) => held[4] === "U");
  for (const { id, number } of methodFor({ id: "seven", size: 3 }).steps) {
    if (number === 4) state = turned(state, "z2");
    for (let cards = 0; cards < 12; cards++) {
      const after = rulesFor(3, id).reduce((done, rule) => done ?? doCard(state, rule), undefined);
      if (!after) break;
      state = after;
    }
  }
  return state;
}

test("following the cards to the letter, with no search, solves 1,000 random cubes", () => {
  expect(randomStates(13, 1000).filter((state) => !isSolved(followCards(state)))).toEqual([]);
}, 60_000);

test("there are at most fourteen algorithms to learn", () => {
  const used = [2, 3].flatMap((size) => rulesOf(size).flatMap((rule) => rule.algorithm ?? []));
  expect(new Set(used.map(notationOf)).size).toBeLessThanOrEqual(14);
  expect(new Set(used)).toEqual(new Set(Object.values(ALGORITHMS)));
});

describe("the pictures", () => {
  test.each(rulesOf(3))("of $id show the cube held as the card says", ({ id, step, signs, sketch }) => {
    const method = methodFor({ id: "seven", size: 3 });
    const solved = turned(
      solvedState(3),
      method.steps.find((each) => each.id === step).number >= 4 ? "z2" : "",
    );
    const card = method.cards.find((each) => each.id === id);
    for (const example of sketch.examples ?? []) {
      expect(
        signs.every((sign) => sees(turned(solved, example), sign)),
        example,
      ).toBe(true);
    }
    for (const picture of [card.picture, ...card.otherPictures]) {
      expect(
        picture.marked.some((facelet) => picture.state[facelet] !== "?") || picture.ticked.length > 0,
      ).toBe(true);
    }
  });

  test("have arrows that go where the algorithm takes the piece", () => {
    const { picture, algorithm: chunks } = methodFor({ id: "seven", size: 3 }).cards.find(
      ({ id }) => id === "cycle.three",
    );
    for (const [from, to] of picture.arrows)
      expect(faceletsAfter(3, algorithm(notationOf(chunks)), [from])).toEqual([to]);
  });

  test("show every shape of the cases that come in several", () => {
    const shapes = (id) => {
      const { picture, otherPictures } = methodFor({ id: "seven", size: 3 }).cards.find(
        (card) => card.id === id,
      );
      return new Set([picture, ...otherPictures].map(({ state }) => state)).size;
    };
    expect(["twist.one", "twist.two", "twist.four"].map(shapes)).toEqual([2, 3, 2]);
  });
});

describe.each([2, 3])("the words of size %i", (size) => {
  const setting = settingOf(size, STANDARD_PALETTE, { firstColour: "U", lastColour: "D" });

  test.each(methodFor({ id: "seven", size }).cards)(
    "for $id are short, and name every chunk",
    ({ id, step, algorithm: chunks }) => {
      const { words } = methodFor({ id: "seven", size });
      const { before, result } = explainCard(words, id, step, setting);
      const [english, chinese] = ["en", "cn"].map((key) =>
        [...before, result].map((words) => words?.[key]).join(" "),
      );
      expect(english.split(" ").length).toBeLessThanOrEqual(39);
      expect(chinese).not.toMatch(/色块|首层|鱼/);
      if (size === 2) expect(english).not.toContain("centre");
      if (chunks) expect(words.algorithms[chunks.id]).toBeDefined();
      for (const chunk of chunks?.chunks ?? []) expect(words.chunks[chunk.id]).toBeDefined();
    },
  );
});
