// From stickers' colours to a cube, with no pictures.

import fc from "fast-check";
import { expect, test } from "vitest";
import { fromCubies, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { diagnose } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { FACES } from "../../../src-renderer/core/cube/face";
import { randomBelow, seededRandom, shuffled } from "../../../src-renderer/core/cube/random";
import { sum } from "../../../src-renderer/core/figures";
import { turnCells } from "../../../src-renderer/core/scan/cells";
import { assign } from "../../../src-renderer/core/scan/cube/assignment";
import { nameColours, STANDARD_COLOURS } from "../../../src-renderer/core/scan/cube/names";
import { mirrorFace } from "../../../src-renderer/core/scan/face";
import { range } from "../../../src-renderer/core/scan/numbers";
import { blankPicture, colourAt } from "../../../src-renderer/core/scan/pixels";
import { scanCube } from "../../../src-renderer/core/scan/scan";
import { isSameCube, PAINTS, scrambled } from "./render";

const paintOf = (letter, paints = PAINTS.standard) => paints[FACES.indexOf(letter)];

/** The faces in the net's order. Each picture has a pixel for each sticker; `changes` recolours facelets. */
function seen(state, { paints = PAINTS.standard, changes = {} } = {}) {
  const random = seededRandom(7);
  const area = state.length / 6;
  const colours = [...state].map((letter, facelet) =>
    (changes[facelet] ?? paintOf(letter, paints)).map((channel) => channel + 12 * random()),
  );
  return range(6).map((face) => faceOf(colours.slice(face * area, (face + 1) * area)));
}

function faceOf(colours) {
  const size = Math.sqrt(colours.length);
  const picture = blankPicture(size, size);
  for (const [cell, colour] of colours.entries()) picture.data.set(colour, cell * 4);
  return { size, picture, stickers: colours.map((colour) => ({ colour, unevenness: 0 })) };
}

function mixed(faces, seed = 1) {
  const random = seededRandom(seed);
  return shuffled(random, faces).map(({ stickers }) =>
    faceOf(
      turnCells(
        stickers.map(({ colour }) => colour),
        randomBelow(random, 4),
      ),
    ),
  );
}

const cubies = randomCubies(seededRandom(3));
const state = fromCubies(cubies);
const halfway = (a, b, share) =>
  paintOf(a).map((channel, index) => channel + share * (paintOf(b)[index] - channel));

test("an assignment costs no more than any other", () => {
  const orders = (items) =>
    items.length < 2
      ? [items]
      : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
  const row = fc.array(fc.nat(9), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), (costs) => {
      const total = (columns) => sum(columns.map((column, at) => costs[at][column]));
      expect(assign(costs).toSorted()).toEqual(range(5));
      expect(total(assign(costs))).toBe(Math.min(...orders(range(5)).map(total)));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a shuffled cube comes out white up and green in front, each picture turned to match", () => {
  const [scan, ...others] = scanCube(mixed(seen(state)));
  expect(scan).toMatchObject({ state, doubtful: [], solvable: true, mirrored: false });
  expect(others).toEqual([]);
  for (const [facelet, letter] of [...state].entries()) {
    const { picture } = scan.faces[FACES[Math.floor(facelet / 9)]];
    const colour = colourAt(picture, { x: facelet % 3, y: Math.floor(facelet / 3) % 3 });
    expect(Math.hypot(...colour.map((channel, index) => channel - paintOf(letter)[index]))).toBeLessThan(25);
  }
});

test("other colours are named", () => {
  const [scan] = scanCube(mixed(seen(state, { paints: PAINTS.candy })));
  expect(Object.values(scan.palette).sort()).toEqual(["cyan", "green", "pink", "purple", "white", "yellow"]);
  expect(isSameCube(scan.state, state)).toBe(true);
});

test.each([
  ["a warm lamp and crushed shadows", "200 165 140, 200 0 30, 85 160 0, 205 185 0, 240 60 0, 40 120 150"],
  ["a cold lamp", "215 220 250, 175 15 30, 15 110 125, 205 200 120, 200 95 65, 20 65 190"],
])("the usual colours keep their names under %s", (_, levels) => {
  const colours = levels.split(", ").map((colour) => colour.split(" ").map(Number));
  expect(nameColours(colours)).toEqual(STANDARD_COLOURS);
});

test("a red sticker that looks orange is mended by its piece, and marked", () => {
  const facelet = state.indexOf("R");
  const [scan] = scanCube(mixed(seen(state, { changes: { [facelet]: halfway("R", "L", 0.85) } })));
  expect(scan).toMatchObject({ state, doubtful: [facelet], repaired: 1 });
});

test("a big cube's centres that could be exchanged are marked, as no piece can tell", () => {
  const big = scrambled(4, seededRandom(2));
  const centres = range(96).filter((facelet) => [5, 6, 9, 10].includes(facelet % 16));
  const pair = ["R", "L"].map((letter) => centres.find((facelet) => big[facelet] === letter));
  const changes = Object.fromEntries(pair.map((facelet) => [facelet, halfway("R", "L", 0.45)]));
  expect(scanCube(seen(big, { changes }))[0].doubtful).toEqual(pair.toSorted((a, b) => a - b));
});

test.each([
  ["twisted-corner", { twists: cubies.twists.with(0, (cubies.twists[0] + 1) % 3) }],
  ["flipped-edge", { flips: cubies.flips.with(0, 1 - cubies.flips[0]) }],
  ["parity", { edges: [cubies.edges[1], cubies.edges[0], ...cubies.edges.slice(2)] }],
])("a real %s is not mended", (fault, change) => {
  const broken = fromCubies({ ...cubies, ...change });
  const [scan] = scanCube(mixed(seen(broken)));
  expect(scan).toMatchObject({ state: broken, solvable: false });
  expect(diagnose(scan.state).map((found) => found.fault)).toEqual([fault]);
});

test("mirror images are turned back and marked, and the other reading is offered", () => {
  const [scan, asShown] = scanCube(mixed(seen(state)).map(mirrorFace));
  expect(scan).toMatchObject({ state, mirrored: true });
  expect(scan.doubtful).not.toEqual([]);
  expect(asShown).toMatchObject({ mirrored: false, solvable: true });
});

test("a nearly solved cube is never wrong without a mark, and the net's order settles it", () => {
  let ambiguous = 0;
  for (const seed of range(6)) {
    const near = scrambled(3, seededRandom(seed), 3);
    const scans = scanCube(mixed(seen(near), seed));
    expect(scans.some((scan) => isSameCube(scan.state, near))).toBe(true);
    if (scans.length === 1) continue;
    ambiguous++;
    expect(scans[0].doubtful).not.toEqual([]);
    expect(scanCube(seen(near))).toMatchObject([{ state: near, doubtful: [] }]);
  }
  expect(ambiguous).toBeGreaterThan(0);
});

test("one face shown twice, or six times, makes no cube that passes for good", () => {
  const faces = seen(state);
  for (const wrong of [faces.with(1, faces[0]), faces.map(() => faces[0])]) {
    const [scan] = scanCube(wrong);
    expect(scan.solvable).toBe(false);
  }
});
