import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { isSolvable } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { draftOf, readState } from "../../../src-renderer/core/cube/reading/state";
import { applyMoves, isSolved, SIZES, solvedState } from "../../../src-renderer/core/cube/state";
import { describeFault } from "../../../src-renderer/shared/i18n/faults";
import { anySizeAndMoves } from "../arbitraries";
import {
  after,
  cycled,
  painted,
  randomState,
  spelt,
  withRotatedFace,
  withWrongSticker,
} from "../diagnosis/cubes";

const CUBE = after("R U F' L2 D B R' U2 F D'");
const COLOUR_WORDS = Object.values(STANDARD_PALETTE);

const inRuns = (text, length) => text.match(new RegExp(`.{1,${length}}`, "gu"));
const facesOf = (state) => inRuns(state, state.length / 6);
const inOrder = (state, order) => Array.from(order, (face) => facesOf(state)["URFDLB".indexOf(face)]);
const inColours = (state) => spelt(state, "WRGYOB").join("");

function netOf(state, belt = "LFRB") {
  const size = Math.sqrt(state.length / 6);
  const band = (faces, indent) =>
    Array.from(
      { length: size },
      (_, row) =>
        indent +
        inOrder(state, faces)
          .map((face) => inRuns(face, size)[row])
          .join(" "),
    );
  const indent = " ".repeat(belt.indexOf("F") * (size + 1));
  return [...band("U", indent), ...band(belt, ""), ...band("D", indent)].join("\n");
}

function labelled(state, labels, between) {
  return inOrder(state, "FBUDLR")
    .map((face, index) => labels[index] + between + face)
    .join("\n");
}

const ALPHABETS = {
  "face letters": (state) => state,
  "small letters": (state) => state.toLowerCase(),
  "colour letters": inColours,
  "digits from 0": (state) => spelt(state, "012345").join(""),
  "digits from 1": (state) => spelt(state, "615243").join(""),
  "Chinese colours": (state) => spelt(state, "白红绿黄橙蓝").join(""),
  "Chinese faces": (state) => spelt(state, "上右前下左後").join(""),
  "full-width letters": (state) => spelt(state, "ＷＲＧＹＯＢ").join(""),
};

const LAYOUTS = {
  "one run": (text) => text,
  commas: (text) => [...text].join(", "),
  "a list": (text) => `['${[...text].join("', '")}']`,
  "a face a line, from Windows": (text) => `\ufeff${facesOf(text).join("\r\n")}\r\n`,
  "a spaced face a line": (text) =>
    facesOf(text)
      .map((face) => [...face].join(" "))
      .join("\n"),
  "numbered lines": (text) =>
    facesOf(text)
      .map((face, index) => `${index + 1}. ${face}`)
      .join("\n"),
  "a title": (text) => `My Rubik's cube, 2 May\n\n${text}\nThanks!`,
  "a short title": (text) => `Cube 1\n${netOf(text)}`,
  "a Chinese title": (text) => `我的魔方（白顶绿前）\n${text}`,
  "a label and a comment": (text) => `state = "${text}" // from 2024`,
  "a sentence": (text) => `please solve ${text} for me`,
  "a net": (text) => netOf(text),
  "a net in boxes": (text) =>
    netOf(text)
      .replace(/ (?=\S)/g, " | ")
      .replace(/\n/g, " |\n+---+\n"),
  "a net with the front first": (text) => netOf(text, "FRBL"),
  "a net in one run": (text) => netOf(text).replace(/\s/g, ""),
  "U L F R B D": (text) => inOrder(text, "ULFRBD").join(" "),
  "faces named by letter": (text) => labelled(text, "FBUDLR", ": "),
  "faces named without a colon": (text) => labelled(text, "FBUDLR", " "),
  "faces under headings": (text) =>
    labelled(text, ["Front", "Back", "Top face", "Bottom", "Left", "Right"], "\n"),
  "faces named in Chinese": (text) => labelled(text, ["前面", "后面", "顶面", "底面", "左面", "右面"], "："),
  "a JSON object": (text) =>
    JSON.stringify(Object.fromEntries(inOrder(text, "FBUDLR").map((face, at) => ["FBUDLR"[at], face]))),
};

describe.each(Object.entries(LAYOUTS))("%s", (_, layOut) => {
  test.each(Object.entries(ALPHABETS))("in %s", (_, spell) => {
    expect(readState(layOut(spell(CUBE)))).toMatchObject({ ok: true, state: CUBE, faults: [] });
  });

  test.each([2, 4, 7])("at size %i", (size) => {
    const state = randomState(seededRandom(size), size);
    expect(readState(layOut(state))).toMatchObject({ ok: true, size, state, faults: [] });
  });
});

test.each([
  ["words", spelt(CUBE, COLOUR_WORDS).join(" ")],
  ["squares", spelt(CUBE, [..."⬜🟥🟩🟨🟧🟦"]).join("")],
  ["Traditional words", spelt(CUBE, ["白色", "紅色", "綠色", "黃色", "橘色", "藍色"]).join("、")],
])("colours as %s", (_, text) =>
  expect(readState(text)).toMatchObject({ state: CUBE, palette: STANDARD_PALETTE }),
);

test("digits may come from a spreadsheet", () => {
  expect(readState(spelt(CUBE, "012345").join(".0;"))).toMatchObject({ state: CUBE, labels: { F: "2" } });
});

test("face letters stay as they are, wherever the centres have gone", () => {
  fc.assert(
    fc.property(anySizeAndMoves, ([size, moves]) => {
      const state = applyMoves(solvedState(size), moves);
      expect(readState(state)).toEqual({ ok: true, size, state, order: "URFDLB", faults: [] });
    }),
  );
});

test("centres define the colours", () => {
  expect(readState(spelt(CUBE, "RYBPGC").join(""))).toMatchObject({
    state: CUBE,
    palette: { U: "red", R: "yellow", F: "blue", D: "purple", L: "green", B: "cyan" },
  });
});

test("a 2×2's corners say which colours are opposite", () => {
  const { state, palette } = readState(spelt(after("R U F' U", 2), "WRGBOY").join(""));
  expect(palette).toMatchObject({ U: "white", D: "blue" });
  expect(isSolvable(state) && !isSolved(state)).toBe(true);
});

test.each(["URFDLB", "ULFRBD", "net"])("a cube with a slip is still taken in the order %s", (order) => {
  const random = seededRandom(5);
  const misread = Array.from({ length: 60 }, (_, round) => {
    const text = inColours([withWrongSticker, withRotatedFace][round % 2](random, randomState(random, 3)));
    return readState(order === "net" ? netOf(text).replace(/\s/g, "") : inOrder(text, order).join("")).order;
  }).filter((taken) => taken !== order);
  expect(misread).toEqual([]);
});

test("a twisted corner is reported in the order that was meant", () => {
  const reading = readState(inOrder(inColours(cycled(CUBE, [8, 9, 20])), "ULFRBD").join(""));
  expect(reading).toMatchObject({ order: "ULFRBD", faults: [{ fault: "twisted-corner" }] });
});

describe("text that is not a whole cube", () => {
  test("a short face gets the gap", () => {
    const faces = facesOf(CUBE);
    expect(readState(faces.with(2, faces[2].slice(0, 8)).join("\n"))).toMatchObject({
      faults: [{ fault: "length", found: 53, expected: 54, faces: ["F"], stickers: [26] }],
      draft: { size: 3, state: painted(CUBE, 26, "?") },
    });
  });

  test("a short row of a net gets the gap", () => {
    expect(readState(netOf(CUBE).replace(/.\n/, "\n")).draft.state).toBe(painted(CUBE, 2, "?"));
  });

  test("an extra sticker is cut, and reported", () => {
    expect(readState(`${CUBE}\nU`)).toMatchObject({
      faults: [{ fault: "length", found: 55 }],
      draft: { state: CUBE },
    });
  });

  test.each(["X", "?", "W"])("%s among face letters is named and marked", (mark) => {
    for (const layOut of [String, netOf]) {
      expect(readState(layOut(painted(CUBE, 1, mark)))).toMatchObject({
        faults: [{ fault: "colour-count", unknown: [mark], stickers: [1] }],
        draft: { state: painted(CUBE, 1, "?") },
      });
    }
  });

  test("a misspelt colour is one bad sticker", () => {
    expect(readState(spelt(CUBE, COLOUR_WORDS).with(5, "whte").join(" "))).toMatchObject({
      faults: [{ fault: "colour-count", unknown: ["WHTE"], stickers: [5] }],
    });
  });

  test.each(["", "What a fine day it is for a long walk by the sea", "U".repeat(1e6)])(
    "has no draft (%#)",
    (text) => {
      expect(readState(text)).toEqual({ ok: false, faults: [expect.objectContaining({ fault: "length" })] });
    },
  );
});

test("any text gives a whole cube or faults that can be described", () => {
  const edit = fc.tuple(
    fc.nat(70),
    fc.nat(2),
    fc.string({ unit: fc.constantFrom(..."UFwB3白?: \n#"), maxLength: 3 }),
  );
  const damaged = fc
    .tuple(
      fc.constantFrom(...Object.values(ALPHABETS)),
      fc.constantFrom(...Object.values(LAYOUTS)),
      fc.constantFrom(...SIZES.slice(0, 3)),
      fc.array(edit),
    )
    .map(([spell, layOut, size, edits]) =>
      edits.reduce(
        (text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut),
        layOut(spell(after("R U F", size))),
      ),
    );
  const check = (text) => {
    const reading = readState(text);
    const draft = draftOf(reading);
    if (draft)
      expect(draft.state).toMatch(new RegExp(`^[URFDLB${reading.ok ? "" : "?"}]{${6 * draft.size ** 2}}$`));
    if (draft?.palette) expect(new Set(Object.values(draft.palette)).size).toBe(6);
    if (reading.faults.length === 0) expect(isSolvable(reading.state)).toBe(true);
    for (const fault of reading.faults)
      expect(describeFault(fault, draft?.palette).en).not.toMatch(/undefined|NaN|but \./);
  };
  fc.assert(
    fc.property(fc.oneof(damaged, fc.string({ unit: "binary", maxLength: 80, size: "max" })), check),
    { numRuns: 600 },
  );
});

test("a sticker missing from an unbroken string leaves its gap where it was", () => {
  const { draft } = readState("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLUBBUBBUBB");
  expect(draft.state).toBe("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLL?UBBUBBUBB");
});

test.each(["dDxXq7", "URFDLd", "wWgGbB"])("the symbols %s differ by case alone, and are six", (symbols) => {
  const text = spelt(CUBE, symbols).join("");
  for (const layout of [text, facesOf(text).join("\n"), netOf(text)])
    expect(readState(layout)).toMatchObject({ ok: true, state: CUBE, faults: [] });
});
