import { expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES, solvedState } from "../../../src-renderer/core/cube/state";
import { readFace } from "../../../src-renderer/core/scan/face";
import { lookAt } from "../../../src-renderer/core/scan/frames";
import { bestOfEachSize, gridBetween } from "../../../src-renderer/core/scan/grid/grid";
import { readingsOf } from "../../../src-renderer/core/scan/lone-face";
import { facesInPhotos, gridsInPhoto } from "../../../src-renderer/core/scan/photos";
import { blankPicture, warp } from "../../../src-renderer/core/scan/pixels";
import { scanCube } from "../../../src-renderer/core/scan/scan";
import { BODIES, isSameCube, lettersIn, PAINTS, renderCube, renderFace, scrambled } from "./render";

const [U, R, F, D, L, B] = PAINTS.standard;
const scanned = { palette: STANDARD_PALETTE, colours: { U, R, F, D, L, B } };
const paint = (colourAt) => {
  const picture = blankPicture(240, 180);
  for (let pixel = 0; pixel < 240 * 180; pixel++)
    picture.data.set(colourAt(pixel % 240, Math.floor(pixel / 240)), pixel * 4);
  return picture;
};

test.each(SIZES)("a %i-layer cube is read from photos with noise, glare, tilt and colour casts", (size) => {
  const random = seededRandom(size);
  const state = scrambled(size, random);
  const look = { body: BODIES[size % 3], paints: Object.values(PAINTS)[Math.floor(size / 3)] };
  const [scan] = scanCube(facesInPhotos(renderCube(state, random, look)).flat());
  expect(scan.solvable).toBe(true);
  expect(isSameCube(scan.state, state)).toBe(true);
});

test("a clear face is not taken for a part of a doubtful larger one, which a part of a real face is", () => {
  const first = (...grids) =>
    bestOfEachSize(grids.map(([size, confidence]) => ({ size, confidence })))[0].size;
  expect([first([4, 0.6], [3, 0.85]), first([4, 0.6], [3, 0.55])]).toEqual([3, 4]);
});

test("a solved white cube is read, its white face too", () => {
  const [scan] = scanCube(
    facesInPhotos(renderCube(solvedState(3), seededRandom(1), { body: "white" })).flat(),
  );
  expect(scan).toMatchObject({
    state: solvedState(3),
    doubtful: [],
    palette: { U: "white", F: "green", R: "red" },
  });
});

test("a photo that is cropped inside the outer stickers still shows its face", () => {
  const whole = renderFace([..."URFDLBRFD"], seededRandom(1), { harshness: 0 });
  const cropped = warp(whole, 120, 120, ({ x, y }) => ({ x: x + 100, y: y + 60 }));
  expect(gridsInPhoto(cropped)[0].size).toBe(3);
});

test("a face of another size than the rest is not read as a part of itself", () => {
  const random = seededRandom(2);
  const photos = [9, 9, 16].map((count) => renderFace([..."URFDLBRFDUBLFRUD".slice(0, count)], random));
  expect(facesInPhotos(photos).map(([face]) => face?.size)).toEqual([3, 3, undefined]);
});

test.each([
  ["a cluttered table", () => renderFace([], seededRandom(5))],
  ["a blank picture", () => blankPicture(200, 200)],
  ["a single pixel", () => blankPicture(1, 1)],
  ["a tiled wall", () => paint((x, y) => (x % 16 < 2 || y % 16 < 2 ? [60, 60, 60] : [90, 160, 220]))],
  [
    "a keypad",
    () =>
      paint((x, y) =>
        x > 60 && x < 180 && y > 30 && y < 150 && (x - 55) % 40 > 8 && (y - 25) % 40 > 8
          ? [40, 40, 44]
          : [200, 200, 205],
      ),
  ],
  [
    "a grid drawn on paper",
    () =>
      paint((x, y) =>
        x >= 60 && x <= 180 && y >= 30 && y <= 150 && (x % 40 === 20 || y % 40 === 30)
          ? [0, 0, 0]
          : [255, 255, 255],
      ),
  ],
])("%s shows no face", (_, picture) => {
  expect(gridsInPhoto(picture())).toEqual([]);
});

test("a face is read between corners placed by hand, against colours that are known", () => {
  const halves = paint((x, y) => (y < 90 ? (x < 120 ? R : L) : x < 120 ? U : D));
  const corners = [
    { x: 0.2, y: 0.1 },
    { x: 0.8, y: 0.15 },
    { x: 0.85, y: 0.9 },
    { x: 0.2, y: 0.85 },
  ];
  const face = readFace(halves, gridBetween(corners, 2));
  expect(lettersIn(readingsOf(face, scanned)[0])).toBe("RLUD");
});

test("known colours are recognised in another light", () => {
  const letters = [..."RLLUDRBFL"];
  const warmAndDim = PAINTS.standard.map(([red, green, blue]) => [red * 0.7, green * 0.6, blue * 0.48]);
  const { found } = lookAt(renderFace(letters, seededRandom(3), { paints: warmAndDim }), 90_000);
  for (const known of [scanned, { palette: STANDARD_PALETTE }])
    expect(lettersIn(readingsOf(found.faces[0], known)[0])).toBe(letters.join(""));
});

test("a colour between red and orange is read both ways, but alike all over the face", () => {
  const paints = PAINTS.standard.with(1, [220, 65, 40]);
  const { found } = lookAt(renderFace([..."RRUFRBFRU"], seededRandom(3), { paints, harshness: 0.3 }), 90_000);
  const [first, second] = readingsOf(found.faces[0], { palette: STANDARD_PALETTE });
  expect([first, second].map(lettersIn).sort()).toEqual(["LLUFLBFLU", "RRUFRBFRU"]);
});

test.each([
  [0.25, "dim"],
  [1, undefined],
  [6, "harsh"],
])("a frame exposed by %f has light that is %s", (exposure, light) => {
  const paints = PAINTS.standard.map((colour) => colour.map((channel) => channel * exposure));
  expect(
    lookAt(renderFace([..."UDUFDLRDU"], seededRandom(4), { paints, harshness: 0.2 }), 90_000).light,
  ).toBe(light);
});
