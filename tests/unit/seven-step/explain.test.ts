import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { FACES } from "../../../src-renderer/core/cube/face";
import { algorithm, movesByName } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, SIZES } from "../../../src-renderer/core/cube/state";
import { CASES } from "../../../src-renderer/core/solver/seven-step/cases";
import { practiceState } from "../../../src-renderer/core/solver/seven-step/practice";
import { homeSlotsAfter } from "../../../src-renderer/core/solver/seven-step/slots";
import { segmentMoves } from "../../../src-renderer/core/solver/seven-step/solution";
import { solveSeven } from "../../../src-renderer/core/solver/seven-step/solve";
import { describeMove, explainPart } from "../../../src-renderer/shared/explain";
import { lettersAt, randomStates, walk } from "./stickers";

const random = seededRandom(20);
const states = [
  ...randomStates(20, 30),
  ...randomStates(20, 30, 2),
  ...Array.from({ length: 150 }, (_, round) => practiceState(2 + (round % 2), FACES[round % 6], random)),
];
const met = states.flatMap((state) =>
  walk(state, solveSeven(state)).map((entry) => {
    const held = applyMoves(entry.before, segmentMoves(entry.part, "hold"));
    const ready = applyMoves(held, segmentMoves(entry.part, "setup"));
    return { ...entry, held, ready, words: explainPart(entry.part, STANDARD_PALETTE) };
  }),
);

const FACE_OF_WORD = {
  top: "U",
  bottom: "D",
  front: "F",
  back: "B",
  left: "L",
  right: "R",
  up: "U",
  down: "D",
  you: "F",
};
const slotOf = (words) => words.split("-").map((word) => FACE_OF_WORD[word]);
const coloursAt = (state, slot) => lettersAt(state, slot).map((letter) => STANDARD_PALETTE[letter]);
const lastOnTop = ({ ready, part }, slots) =>
  slots.split(" ").filter((slot) => lettersAt(ready, slot)[0] === part.lastColour).length;
const shows =
  (slot, colour) =>
  ({ ready, part }) =>
    lettersAt(ready, slot)[0] === part[colour];
const first =
  (...slots) =>
  ({ ready, part }) =>
    slots.some((slot) => `${lettersAt(ready, slot)}` === `${part.pieces[0]}`);

describe("explanations", () => {
  test("are checked on every case", () => {
    expect(new Set(met.map(({ part }) => part.case))).toEqual(new Set(CASES.map(({ id }) => id)));
  });

  test("say truly where each piece is, and which way it faces", () => {
    for (const { words, ...cubes } of met) {
      const held = words.where.en.startsWith("After the set-up") ? cubes.ready : cubes.held;
      const claims = [...words.where.en.matchAll(/The (\S+) (?:corner|edge) is at the ([a-z-]+)([^.]*)/g)];
      expect(claims.length).toBeGreaterThan(0);
      for (const [, colours, place, rest] of claims) {
        const slot = slotOf(place);
        expect(coloursAt(held, slot).sort()).toEqual(colours.split("-").sort());
        const [, colour, direction] = rest.match(/with (\w+) facing (\w+)/) ?? [];
        if (colour) expect(coloursAt(held, slot)[slot.indexOf(FACE_OF_WORD[direction])]).toBe(colour);
      }
    }
  });

  test("point at a piece in view, and at the slot where it ends up", () => {
    for (const { part, after, words } of met) {
      if (part.case.endsWith("line-up")) continue;
      for (const { at } of part.places) expect(at.join("")).toMatch(/[UFR]/);
      if (/out|fetch|four|two/.test(part.case)) continue;
      homeSlotsAfter(part, part.moves.length).forEach((slot, index) => {
        expect(lettersAt(after, slot).sort(), words.where.en).toEqual([...part.pieces[index]].sort());
      });
    }
  });

  test("describe a swap as two corners that change places", () => {
    for (const { words } of met.filter(({ part }) => /^swap.(neighbours|across)/.test(part.case))) {
      const [one, other] = [...words.where.en.matchAll(/is at the (\S+) and belongs at the (\S+)\./g)];
      expect([one[1], one[2]]).toEqual([other[2], other[1]]);
    }
  });

  const CORNER_TOPS = "UFR UFL UBR UBL";
  test.each(
    Object.entries({
      "corner.right": first("RDF"),
      "corner.front": first("FRD"),
      "corner.under": first("DFR"),
      "edge.under": first("DF"),
      "edge.front": first("FD"),
      "edge.side": first("RD", "LD"),
      "edge.middle-back": first("BR", "LF"),
      "edge.middle-side": first("RB", "FL"),
      "middle.right": ({ ready }) =>
        `${lettersAt(ready, "FD")}` === `${lettersAt(ready, "F")},${lettersAt(ready, "R")}`,
      "middle.left": ({ ready }) =>
        `${lettersAt(ready, "FD")}` === `${lettersAt(ready, "F")},${lettersAt(ready, "L")}`,
      "twist.right": (at) => shows("UFL", "lastColour")(at) && shows("FUR", "lastColour")(at),
      "twist.left": (at) => shows("UFR", "lastColour")(at) && shows("FUL", "lastColour")(at),
      "twist.two": (at) => lastOnTop(at, CORNER_TOPS) === 2 && shows("FUL", "lastColour")(at),
      "twist.four": (at) => lastOnTop(at, CORNER_TOPS) === 0 && shows("LUF", "lastColour")(at),
      "cycle.left": ({ ready }) => lettersAt(ready, "UF").includes(lettersAt(ready, "L")[0]),
      "cycle.right": ({ ready }) => lettersAt(ready, "UF").includes(lettersAt(ready, "R")[0]),
      "flip.h": (at) => lastOnTop(at, "UF UB") === 2 && lastOnTop(at, "UL UR") === 0,
      "flip.fish": (at) => lastOnTop(at, "UF UL") === 2 && lastOnTop(at, "UB UR") === 0,
    }),
  )("describe %s as the cube looks when its algorithm begins", (id, looksRight) => {
    expect(
      met.filter((entry) => entry.part.case === id && !looksRight(entry)).map(({ ready }) => ready),
    ).toEqual([]);
  });

  test("use no notation, and no English in Chinese", () => {
    for (const { words } of met) {
      for (const { en, cn, tw } of Object.values(words)) {
        expect(en).not.toMatch(/\b[UDLRFBMES]\b/);
        expect(cn + tw).not.toMatch(/[a-z]/);
        expect(tw).not.toMatch(/[块转层棱后]/);
      }
    }
  });
});

describe("moves in words", () => {
  test.each([
    [3, "R", "Turn the right layer up"],
    [3, "L", "Turn the left layer down"],
    [3, "U", "Turn the top layer to the left"],
    [3, "D", "Turn the bottom layer to the right"],
    [3, "B", "Turn the back layer counter-clockwise, as seen from the front"],
    [3, "M", "Turn the layer between left and right down"],
    [3, "z2", "Turn the whole cube over, keeping the same side in front"],
    [7, "3Fw2", "Turn the 3 front layers half-way round"],
    [7, "2-3Uw'", "Turn layers 2 to 3 from the top to the right"],
  ])("size %i, %s", (size, name, words) => {
    expect(describeMove(size, algorithm(name, size)[0]).en).toBe(words);
  });

  test.each(SIZES)("tell every move of size %i apart", (size) => {
    const all = [...movesByName(size).values()].map((move) => describeMove(size, move));
    for (const language of ["en", "cn", "tw"])
      expect(new Set(all.map((words) => words[language])).size).toBe(all.length);
  });
});
